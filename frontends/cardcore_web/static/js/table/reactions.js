// @ts-check
// How the table answers what happened: which flourish, and which sound.

import { playSound } from "../sound.js";
import { heatColor, heatOf } from "./dials.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./frame.js").Table} Table
 */

const COUNT_STEPS = 10;
const COUNT_BEAT = 90; // milliseconds

export class Reactions {
  /** @param {import("./flourishes.js").Flourishes} flourishes @param {import("./cards.js").Cards} cards
   * @param {import("./dials.js").Dials} dials */
  constructor(flourishes, cards, dials) {
    this.flourishes = flourishes;
    this.cards = cards;
    this.dials = dials;
  }

  /** @param {Stage} stage @param {Table} before the same game's last frame */
  to(stage, before) {
    const { news, refusals, clock, notes } = stage.table;
    if (news.number !== before.news.number) this.toNews(stage);
    if (refusals.number !== before.refusals.number) {
      playSound("refuse");
      if (!stage.isStill) for (const pile of refusals.piles) this.cards.shake(pile);
    }
    if (clock?.urgent && clock.text !== before.clock?.text) playSound("tick");
    if (notes.some((note, index) => note.state === "met" && before.notes[index]?.state === "open"))
      playSound("special");
  }

  /** @param {Stage} stage */
  toNews(stage) {
    const { news, gauges } = stage.table;
    const run = gauges.find((gauge) => gauge.kind === "run")?.value ?? 1;
    const source = stage.top(news.move?.source);
    if (news.undone) this.flourishes.forget();
    if (news.timedOut) {
      playSound("timeout");
      if (source) this.flourishes.alarm(source, stage.art.looks.colors, stage.isStill);
    } else if (news.move) {
      playSound(news.move.hasCards ? "card" : "turn", run);
    }
    if (news.shuffled) playSound("shuffle");
    if (news.points?.special) playSound("special");
    if (news.outcome) playSound(news.outcome);
    for (const sound of new Set(news.marks?.map((change) => change.sound))) playSound(sound);
    if (!stage.isStill) this.sparkle(stage, run);
    if (news.points) this.showPoints(stage, news.points, run);
    if (news.bonus) this.countUp(stage, news.bonus);
  }

  /** All that reduced motion leaves out. @param {Stage} stage @param {number} run */
  sparkle(stage, run) {
    const [{ news }, { colors }, { flourishes }] = [stage.table, stage.art.looks, this];
    const [source, target, heat] = [stage.top(news.move?.source), stage.top(news.move?.target), heatOf(run)];
    if (news.move?.hasCards) this.dials.swell();
    if (news.move?.hasCards && source && target && run > 2) {
      flourishes.trail(source, target, heat, heatColor(colors, heat));
      flourishes.burst(source, source.unit * (0.7 + 1.7 * heat), 3 * Math.min(run, 12) - 2, [
        heatColor(colors, heat),
        colors.text,
      ]);
    }
    if (news.points?.special && source) flourishes.burst(source, source.unit * 1.9, 24, [colors.accent, colors.text]);
    for (const change of news.marks ?? []) {
      const pile = stage.pile(change.pile);
      if (pile)
        flourishes.change(
          change,
          stage.geometry.boxes(pile).at(-1 - change.depth) ?? stage.geometry.at(pile),
          stage.art,
        );
    }
    let flown = 0;
    for (const pile of stage.table.piles.filter(({ name }) => news.cleared?.includes(name))) {
      const tag = stage.art.prizeTag(pile);
      if (!tag) continue;
      flourishes.fly(stage.art.emblem(tag), stage.geometry.at(pile), this.dials.socket(tag, flown), 120 * flown);
      setTimeout(() => playSound("socket"), 850 + 120 * flown++);
    }
    if (news.outcome === "won") flourishes.fireworks([colors.accent, colors.highlight, colors.danger]);
  }

  /** They grow and redden with the run. @param {Stage} stage @param {import("./frame.js").Points} points @param {number} run */
  showPoints(stage, { total, special, reasons }, run) {
    const { geometry, isStill, art, table } = stage;
    const card = stage.top(table.news.move?.source);
    const heat = total > 0 ? Math.max(heatOf(run), special ? 0.5 : 0) : 0;
    const at = card ? { x: card.x, y: card.y + card.height * (special ? -0.3 : 0.25) } : middle(stage);
    this.flourishes.points(total > 0 ? `+${total}` : `−${-total}`, reasons, at, {
      size: Math.max(20, geometry.cell * 0.32) * (1 + 1.25 * heat),
      color: total > 0 ? heatColor(art.looks.colors, heat) : art.looks.colors.danger,
      duration: special ? 1400 : 1100,
      width: geometry.width,
      isStill,
    });
  }

  /** What the win itself earned climbs to its total. @param {Stage} stage @param {{points: number, reason: string}} bonus */
  countUp(stage, { points, reason }) {
    const { isStill, geometry, art } = stage;
    const style = { size: Math.max(44, geometry.cell * 0.8), color: art.looks.colors.accent, duration: 1900, isStill };
    const figure = this.flourishes.points(`+${points}`, [reason], middle(stage), { ...style, width: geometry.width });
    for (let step = 1; step <= COUNT_STEPS && !isStill; step++) {
      const count = () => {
        if (!figure.isConnected) return;
        figure.textContent = `+${Math.round(points * (step / COUNT_STEPS) ** 2)}`;
        playSound("count", step);
      };
      setTimeout(count, (step - 1) * COUNT_BEAT);
    }
  }
}

/** @param {Stage} stage */
function middle({ geometry }) {
  return { x: geometry.width / 2, y: geometry.height / 2 };
}
