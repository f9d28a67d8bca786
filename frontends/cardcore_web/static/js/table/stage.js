// @ts-check
// All that a part of the table needs to draw one frame.

export class Stage {
  /** @param {import("./frame.js").Table} table @param {import("./geometry.js").Geometry} geometry
   * @param {import("./art.js").Art} art @param {boolean} isStill */
  constructor(table, geometry, art, isStill) {
    this.table = table;
    this.geometry = geometry;
    this.art = art;
    this.isStill = isStill;
  }

  /** @param {string | null | undefined} name */
  pile(name) {
    return this.table.piles.find((pile) => pile.name === name);
  }

  /** Where a pile's top cards lie, if it is in view. @param {string | null | undefined} name */
  top(name, count = 1) {
    const pile = this.pile(name);
    return pile && this.geometry.span(pile, count);
  }

  /** A gauge counts a prize if it has a socket for each pile of it, and a filled one for each that is cleared.
   * @param {import("./frame.js").Gauge} gauge */
  prizeCountedBy(gauge) {
    if (gauge.kind !== "sockets") return undefined;
    return Object.keys(this.art.looks.taggedBacks).find((tag) => {
      const piles = this.table.piles.filter((pile) => this.art.prizeTag(pile) === tag);
      return piles.length === gauge.goal && piles.filter((pile) => !pile.cards.length).length === gauge.value;
    });
  }
}
