// @ts-check
// A mouse or a finger on the cards: a click makes the obvious move, and a drag makes any other.

import { isStill } from "../looks.js";

/**
 * @typedef {import("./stage.js").Point} Point
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {object} Grip Cards under a pressed button or a finger.
 * @property {number} pointer
 * @property {string} pile
 * @property {number} index
 * @property {number | undefined} card
 * @property {string[]} targets
 * @property {Point} start
 * @property {Point} shift
 * @property {boolean} isDrag
 */

const SLOP = 0.45; // of a card's width: a hurried click moves a little, and is still a click
const NEAR_MISS = 10; // pixels by which a finger may miss

export class Pointer {
  /** @type {Grip | null} */
  grip = null;
  /** @type {Grip | null} */
  dropped = null;
  /** @type {Point | null} A press that came before the answer to a drop, and so met cards that are out of date. */
  early = null;
  lastPress = -Infinity;

  /** @param {import("./table.js").CardTable} view */
  constructor(view) {
    this.view = view;
    const { felt } = view;
    felt.addEventListener("pointerdown", (event) => this.press(event));
    felt.addEventListener("pointermove", (event) => this.move(event));
    felt.addEventListener("pointerup", (event) => this.release(event));
    felt.addEventListener("pointercancel", () => this.letGo());
    // Or Chromium would take a flick for a fling, and spend the next tap on stopping it.
    felt.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    felt.addEventListener("contextmenu", (event) => event.preventDefault());
    felt.addEventListener("click", (event) => this.activate(event));
  }

  get targets() {
    return this.grip?.isDrag ? this.grip.targets : [];
  }

  /** @param {Record<string, unknown>} message */
  tell(message) {
    this.view.send({ to: "table", table: this.view.stage?.table.id, ...message });
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const { left, top } = this.view.felt.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** Cards that can move are gripped. Anything else acts at once. @param {PointerEvent} event */
  press(event) {
    this.lastPress = event.timeStamp;
    if (!this.view.stage || this.grip || this.view.stage.table.paused) return;
    if (event.button === 2) this.view.send({ command: "draw" });
    if (event.button !== 0) return;
    const [{ table }, start] = [this.view.stage, this.pointOf(event)];
    const hit = under(table.piles, start, 0) ?? (event.pointerType === "touch" && under(table.piles, start, NEAR_MISS));
    this.early = this.dropped ? start : null;
    if (!hit) {
      if (table.choosing) this.tell({ do: "deselect" });
      return;
    }
    const { pile, index } = hit;
    const targets = index === null ? undefined : pile.grips?.[index];
    if (index === null || !targets) {
      if (!this.early) this.pick(pile.name, index, start);
      return;
    }
    this.letGo();
    const card = pile.cards[index]?.id;
    const shift = { x: 0, y: 0 };
    this.grip = { pointer: event.pointerId, pile: pile.name, index, card, targets, start, shift, isDrag: false };
    this.view.felt.setPointerCapture(event.pointerId);
  }

  /** @param {string} pile @param {number | null} index @param {Point} point */
  pick(pile, index, point) {
    const unit = this.view.stage?.geometry.cell ?? 1;
    this.tell({ do: "pick", pile, index, at: [point.x / unit, point.y / unit] });
  }

  /** A screen reader clicks an element with no pointer. @param {MouseEvent} event */
  activate(event) {
    if (event.detail && event.timeStamp - this.lastPress < 1000) return;
    const element = event.target instanceof Element && event.target.closest("[data-pile]");
    if (!(element instanceof HTMLElement)) return;
    const { pile, index } = element.dataset;
    this.tell({ do: "pick", pile, index: index ? Number(index) : null });
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [{ grip }, { stage }] = [this, this.view];
    if (!stage || grip?.pointer !== event.pointerId) return;
    const point = this.pointOf(event);
    grip.shift = { x: point.x - grip.start.x, y: point.y - grip.start.y };
    this.view.cards.hold(grip.pile, grip.index, grip.shift);
    if (!grip.isDrag && Math.hypot(grip.shift.x, grip.shift.y) > stage.geometry.cell * SLOP) {
      grip.isDrag = true;
      this.view.showOverlay();
    }
  }

  /** @param {PointerEvent} event */
  release(event) {
    this.move(event); // a flick may end far from the last move that was reported
    const { grip, early } = this;
    this.lastPress = event.timeStamp;
    this.early = null;
    if (early && !grip?.isDrag) {
      if (grip) this.letGo();
      this.tell({ do: "tap", point: [early.x, early.y] });
      return;
    }
    if (grip?.pointer !== event.pointerId) return;
    if (!grip.isDrag) {
      this.letGo();
      this.pick(grip.pile, grip.index, grip.start);
      return;
    }
    this.tell({ do: "drop", pile: grip.pile, index: grip.index, card: grip.card, shift: [grip.shift.x, grip.shift.y] });
    [this.grip, this.dropped] = [null, grip];
    this.view.showOverlay();
  }

  letGo() {
    this.grip = this.dropped = null;
    this.view.cards.letGo(isStill());
    this.view.showOverlay();
  }

  /** Call before the cards change. @param {Stage} stage */
  beforeChange(stage) {
    const { grip, dropped } = this;
    if (grip || dropped) this.view.cards.letGo(true);
    if (dropped) this.view.cards.noteDrop(dropped.pile, dropped.index, dropped.shift);
    this.dropped = null;
    // The clock's draw must not knock a card out of the player's hand, unless it was that card's pile.
    const pile = stage.pile(grip?.pile);
    const isSameSize = pile?.cards.length === this.view.stage?.pile(grip?.pile)?.cards.length;
    if (grip && isSameSize && pile?.cards[grip.index]?.id === grip.card) grip.targets = pile?.grips?.[grip.index] ?? [];
    else this.grip = null;
  }

  afterChange() {
    if (this.grip) this.view.cards.hold(this.grip.pile, this.grip.index, this.grip.shift);
  }
}

/** The pile and card under a point. Cards count where they will land, so animation never blocks a click.
 * @param {import("./stage.js").Pile[]} piles @param {Point} point @param {number} margin pixels by which it may miss */
function under(piles, point, margin) {
  for (const pile of [...piles].reverse()) {
    const index = pile.boxes.map((box) => holds(box, point, margin)).lastIndexOf(true);
    if (index >= 0) return { pile, index: pile.isSpreadOut ? index : pile.boxes.length - 1 };
    if (pile.slot && holds(pile.place, point, margin)) return { pile, index: null };
  }
  return null;
}

/** @param {import("./stage.js").Box} box @param {Point} point @param {number} margin */
function holds(box, point, margin) {
  const upright = new DOMMatrix().rotate(-box.angle).transformPoint({ x: point.x - box.x, y: point.y - box.y });
  return Math.abs(upright.x) <= box.width / 2 + margin && Math.abs(upright.y) <= box.height / 2 + margin;
}
