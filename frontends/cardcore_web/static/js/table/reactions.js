// @ts-check
// Paints cues: it finds where each lies on the page, and hands it to the flourishes or the mixer.

import { isStill } from "../looks.js";
import { playTune } from "../sound.js";
import { squareDrawing } from "./art.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./stage.js").Cue} Cue
 * @typedef {import("./stage.js").Place} Place
 */

const LINE = 17; // pixels, of the words under points

export class Reactions {
  /** @type {number[]} */
  timers = [];

  /** @param {import("./table.js").CardTable} table */
  constructor(table) {
    this.table = table;
  }

  forget() {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.table.flourishes.forget();
    this.table.bars.tokens.forget();
  }

  /** @param {Cue[]} cues */
  show(cues) {
    for (const cue of cues) {
      if (cue.is_motion && isStill()) continue;
      this.after(cue.delay, () => this.table.stage && this.paint(cue, this.table.stage));
    }
  }

  /** @param {number} seconds @param {() => void} action */
  after(seconds, action) {
    if (seconds) this.timers.push(setTimeout(action, seconds * 1000));
    else action();
  }

  /** @param {Cue} cue @param {Stage} stage */
  paint(cue, stage) {
    const { flourishes, cards, dials } = this.table;
    const box = (/** @type {Place} */ place) => this.box(place, stage);
    const at = "at" in cue ? box(cue.at) : "start" in cue ? box(cue.start) : undefined;
    if (cue.kind === "Clear") this.forget();
    else if (cue.kind === "Sound") playTune(cue);
    else if (cue.kind === "Shake") cards.shake(cue.pile, stage.table.refusedIndex);
    else if (cue.kind === "Swell") dials.swell(cue.seconds);
    else if (cue.kind === "Pay") this.table.bars.tokens.light(cue);
    else if (cue.kind === "Count") this.count(cue, stage);
    else if (cue.kind === "Cascade") flourishes.cascade(cue, stage);
    else if (!at) return;
    else if (cue.kind === "Particles") {
      const towards = cue.towards ? box(cue.towards) : at;
      if (towards) flourishes.particles(cue, at, towards);
    } else if (cue.kind === "Points") {
      const size = Math.max(20, at.unit * 0.34) * cue.scale;
      // From above, its words are clear of the ranks beside its card.
      const y = cue.is_above ? at.y - (at.height + size + LINE * cue.lines.length) / 2 : at.y + at.height / 4;
      flourishes.points(cue, { x: at.x, y }, size, stage.geometry.width);
    } else if (cue.kind === "Flight") {
      flourishes.fly(squareDrawing(stage.looks.emblems[cue.tag]), at, cue.end ? box(cue.end) : undefined, cue.seconds);
      if (cue.end) this.element(cue.end)?.animate({ opacity: [0.3, 0.3] }, cue.seconds * 1000);
    }
  }

  /** @param {Cue & {kind: "Count"}} cue @param {Stage} stage */
  count({ points, sums, colors, caption, wait, beat, seconds }, stage) {
    const { flourishes, bars } = this.table;
    const { width, height, cell } = stage.geometry;
    const shown = { text: `+${points}`, lines: [caption], color: colors.at(-1) ?? "", seconds: seconds + wait };
    const middle = { x: width / 2, y: height / 2 };
    const figure = caption ? flourishes.points(shown, middle, Math.max(44, cell * 0.8), width) : null;
    if (isStill()) return;
    const score = bars.figures.querySelector("b");
    const before = Number(score?.textContent) - points;
    /** @param {number} sum @param {string} color */
    const showSum = (sum, color) => {
      if (score) score.textContent = String(before + sum);
      figure?.replaceChildren(`+${sum}`);
      figure?.style.setProperty("color", color);
    };
    showSum(0, colors[0]);
    for (const [step, sum] of sums.entries()) this.after(wait + step * beat, () => showSum(sum, colors[step]));
  }

  /** Gives nothing for a place that the page does not show.
   * @param {Place} place @param {Stage} stage @returns {import("./flourishes.js").Box | undefined} */
  box(place, stage) {
    const { width, height, cell } = stage.geometry;
    if (place.on === "pile") return stage.top(place.pile);
    if (place.on === "card") {
      const pile = place.left ? undefined : stage.pile(place.pile);
      const card = pile?.boxes.at(-1 - place.number) ?? stage.top(place.left || place.pile);
      return card && { ...card, y: card.y + card.height * (place.down - 0.5) };
    }
    if (place.on === "table") {
      const unit = Math.min(width, height) / 8;
      return { x: width * place.across, y: height * place.down, width: unit, height: unit, unit };
    }
    const [rect, felt] = [this.element(place), this.table.flourishes.element].map((it) => it?.getBoundingClientRect());
    if (!rect?.width || !felt) return undefined;
    const [x, y] = [rect.left + rect.width / 2 - felt.left, rect.top + rect.height / 2 - felt.top];
    return { x, y, width: rect.width, height: rect.height, unit: cell };
  }

  /** @param {Place} place @returns {Element | undefined} */
  element({ on, gauge, number }) {
    const { dials, bars } = this.table;
    return on === "socket" ? dials.socket(gauge, number) : on === "note" ? bars.notes.children[number] : dials.clock;
  }
}
