// @ts-check
// What table_data.py sends for one frame, and how elements are laid out in its boxes.

/**
 * @typedef {{id: number, name: string}} Card
 * @typedef {{x: number, y: number, width: number, height: number, picture: number | string, keeps_shape: boolean,
 *   is_mirrored: boolean, faint_to: number, text: string, ink: string, type_size: number, squeeze: number,
 *   angle: number}} Layer
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number, angle: number, unit: number}} Box
 *   It is given by its centre, about which it is turned. `unit` is the width of a card there.
 *
 * @typedef {object} Pile
 * @property {string} name
 * @property {string} title
 * @property {Box} place
 * @property {(Card | null)[]} cards a face-down card is null
 * @property {Box[]} boxes one for each card
 * @property {Record<string, string[]>} [marks] their names, by a card's index
 * @property {number[]} drawings one for each card
 * @property {number} back the drawing of its backs
 * @property {number} [sign] the drawing on its empty place
 * @property {Record<string, string[]>} [grips] where the cards from an index up may be dropped
 * @property {{name: string, words: string}} [key] the one that plays it
 * @property {Record<string, {name: string, words: string}>} [cardKeys] by index, where each card has its own
 * @property {boolean} [isLaidOpen] each of its cards is taken alone
 * @property {"down" | "right"} [fan]
 * @property {boolean} [isSpreadOut] each of its cards can be pointed at
 * @property {string} [role]
 * @property {boolean} [slot]
 * @property {boolean} [covered]
 * @property {boolean} [shut]
 * @property {string} [action]
 * @property {boolean} [again]
 *
 * @typedef {object} Geometry
 * @property {number} number
 * @property {number} width of the felt that it was laid out for
 * @property {number} height
 * @property {number} cell the width of most cards
 * @property {Box[]} mats
 * @property {boolean} areDialsReversed they run from right to left
 * @property {Box} dealer where a new deal flies from
 * @property {Box | null} dials
 *
 * @typedef {{label: string, kind: string, value: number, text: string, heat: [number, string], rim: string, tag: string | null, sockets: Box[]}} Gauge
 * @typedef {{text: string, part: number, urgent: boolean}} Clock
 * @typedef {{command: string, label: string, group: string, usable: boolean, place: number | null, key: string}} Button
 *
 * @typedef {{on: string, pile: string, left: string, gauge: number, number: number, across: number, down: number}} Place
 * @typedef {{size: number, color?: string, start?: number[], shift?: number[], crop?: number[]} & Partial<Record<
 *   "fall" | "grow" | "shrink" | "angle" | "turn" | "rattle" | "fade" | "along" | "delay", number>>} Particle
 * @typedef {{delay: number, is_motion: boolean} & (
 *   {kind: "Clear"} | {kind: "Speech", text: string} | {kind: "Shake", pile: string} | {kind: "Swell", seconds: number}
 *   | {kind: "Sound", tones: import("../sound.js").Note[], hisses: import("../sound.js").Note[]}
 *   | {kind: "Particles", at: Place, towards: Place | null, look: {outline: number[][], drawing: string}, mark?: Layer[],
 *      particles: Particle[], seconds: number}
 *   | {kind: "Points", at: Place, text: string, lines: string[], scale: number, color: string, seconds: number,
 *      is_above: boolean}
 *   | {kind: "Pay", token: number, text: string, color: string, seconds: number}
 *   | {kind: "Flight", tag: string, start: Place, end: Place | null, seconds: number}
 *   | {kind: "Count", points: number, sums: number[], colors: string[], caption: string, wait: number, beat: number,
 *      seconds: number}
 *   | {kind: "Cascade", flight: number, seconds: number,
 *      streams: {divide: number, path: number[][], leaps: {pile: string, index: number, delay: number}[]}[]}
 * )} Cue As in `cardcore/present/cue_kinds.py`.
 *
 * @typedef {object} Table
 * @property {number} id
 * @property {number} revision of the piles
 * @property {string | null} under the kind of the page that is open
 * @property {string} title
 * @property {string} deal
 * @property {boolean} isFresh
 * @property {Geometry} geometry
 * @property {Record<string, string>} words
 * @property {Pile[]} piles
 * @property {{number: number, cues: Cue[], order: number[]}} news `order` has the cards of several moves, in turn
 * @property {boolean} paused
 * @property {number} drops how many have been answered
 * @property {Record<string, number[]>} dimmed the indices of cards, by pile
 * @property {boolean} isLeftHanded
 * @property {boolean} hasScore it is the first of the figures
 * @property {boolean} choosing
 * @property {string | null} cursor
 * @property {number | null} cursorIndex of its card, in an open pile
 * @property {number | null} refusedIndex of the card that was last refused, likewise
 * @property {{title: string, focus: number, canDismiss: boolean, box: Box,
 *   answers: {label: string, move: string, box: Box}[]} | null} prompt the answers' boxes are within its own
 * @property {{kind: string, box: Box, has_arrow: boolean}[]} outlines
 * @property {{kind: string, text: string, box: Box}[]} pins
 * @property {{label: string, value: string}[]} figures
 * @property {{title: string, help: string, picture: Layer[]}[]} tokens
 * @property {Gauge[]} gauges
 * @property {Clock | null} clock
 * @property {{text: string, state: string}[]} notes
 * @property {{text: string, tone: string}} message
 * @property {Button[]} buttons
 * @property {{position: number, length: number} | null} replay
 */

/** All that a part of the table needs to draw one frame. */
export class Stage {
  /** @param {Table} table @param {import("../looks.js").Looks} looks */
  constructor(table, looks) {
    this.table = table;
    this.geometry = table.geometry;
    this.looks = looks;
  }

  /** @param {string | null | undefined} name */
  pile(name) {
    return this.table.piles.find((pile) => pile.name === name);
  }

  /** Where a pile's top card lies, if it is in view. @param {string | null | undefined} name */
  top(name) {
    const pile = this.pile(name);
    return pile && (pile.boxes.at(-1) ?? pile.place);
  }
}

/** Lays an element out as a card, whose width is then 1em.
 * @param {HTMLElement} element @param {Box} box */
export function put(element, box) {
  const { style } = element;
  style.translate = corner(box);
  style.rotate = `${box.angle}deg`;
  style.width = `${box.width}px`;
  style.height = `${box.height}px`;
  style.fontSize = `${box.unit}px`;
  return element;
}

/** @param {Box} box */
export function corner(box) {
  return `${Math.round(box.x - box.width / 2)}px ${Math.round(box.y - box.height / 2)}px`;
}
