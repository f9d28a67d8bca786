// @ts-check
// A mouse or a finger on the cards: a click makes the obvious move, and a drag makes any other.

import { boundsOf, overlap } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Point} Point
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
const ANSWER = 250; // milliseconds for which dropped cards wait for their move

export class Pointer {
  /** @param {HTMLElement} felt @param {import("./cards.js").Cards} cards @param {import("./frame.js").Send} send
   * @param {() => void} onDrag */
  constructor(felt, cards, send, onDrag) {
    this.felt = felt;
    this.cards = cards;
    this.send = send;
    this.onDrag = onDrag;
    /** @type {Stage | null} */
    this.stage = null;
    /** @type {Grip | null} */
    this.grip = null;
    /** @type {Grip | null} */
    this.dropped = null;
    this.lastPress = -Infinity;
    felt.addEventListener("pointerdown", (event) => this.press(event));
    felt.addEventListener("pointermove", (event) => this.move(event));
    felt.addEventListener("pointerup", (event) => this.release(event));
    felt.addEventListener("pointercancel", () => this.letGo());
    felt.addEventListener("contextmenu", (event) => event.preventDefault());
    felt.addEventListener("click", (event) => this.activate(event));
  }

  get targets() {
    return this.grip?.isDrag ? this.grip.targets : [];
  }

  /** @param {Record<string, unknown>} message */
  tell(message) {
    this.send({ to: "table", table: this.stage?.table.id, ...message });
  }

  /** @param {PointerEvent} event */
  pointOf(event) {
    const { left, top } = this.felt.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** Cards that can move are gripped. Anything else acts at once. @param {PointerEvent} event */
  press(event) {
    this.lastPress = event.timeStamp;
    if (!this.stage || this.grip || this.stage.table.paused) return;
    if (event.button === 2) this.send({ command: "draw" });
    if (event.button !== 0) return;
    const [{ geometry, table }, start] = [this.stage, this.pointOf(event)];
    const hit =
      geometry.hit(table.piles, start) ??
      geometry.hit(table.piles, start, event.pointerType === "touch" ? NEAR_MISS : 0);
    if (!hit) {
      if (table.choosing) this.tell({ do: "deselect" });
      return;
    }
    const { pile, index } = hit;
    const targets = index === null ? undefined : pile.grips?.[index];
    if (index === null || !targets) {
      this.pick(pile.name, index, start);
      return;
    }
    this.letGo();
    const card = pile.cards[index]?.id;
    this.grip = {
      pointer: event.pointerId,
      pile: pile.name,
      index,
      card,
      targets,
      start,
      shift: { x: 0, y: 0 },
      isDrag: false,
    };
    this.felt.setPointerCapture(event.pointerId);
  }

  /** @param {string} pile @param {number | null} index @param {Point} point */
  pick(pile, index, point) {
    const unit = this.stage?.geometry.cell ?? 1;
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
    const { grip, stage } = this;
    if (!stage || grip?.pointer !== event.pointerId) return;
    const point = this.pointOf(event);
    grip.shift = { x: point.x - grip.start.x, y: point.y - grip.start.y };
    this.cards.hold(grip.pile, grip.index, grip.shift);
    if (!grip.isDrag && Math.hypot(grip.shift.x, grip.shift.y) > stage.geometry.cell * SLOP) {
      grip.isDrag = true;
      this.onDrag();
    }
  }

  /** @param {PointerEvent} event */
  release(event) {
    const { grip, stage } = this;
    this.lastPress = event.timeStamp;
    if (!stage || grip?.pointer !== event.pointerId) return;
    const target = grip.isDrag && landing(grip, stage);
    if (!target) {
      this.letGo();
      if (!grip.isDrag) this.pick(grip.pile, grip.index, grip.start);
      return;
    }
    this.tell({ do: "drop", pile: grip.pile, index: grip.index, card: grip.card, target });
    [this.grip, this.dropped] = [null, grip];
    this.onDrag();
    setTimeout(() => this.dropped === grip && this.letGo(), grip.targets.includes(target) ? ANSWER : 0);
  }

  letGo() {
    this.grip = this.dropped = null;
    this.cards.letGo(this.stage?.isStill ?? true);
    this.onDrag();
  }

  /** Call before the cards change. @param {Stage} stage */
  beforeChange(stage) {
    const { grip, dropped } = this;
    if (grip || dropped) this.cards.letGo(true);
    if (dropped) this.cards.noteDrop(dropped.pile, dropped.index, dropped.shift);
    this.dropped = null;
    // The clock's draw must not knock a card out of the player's hand, unless it was that card's pile.
    const pile = stage.pile(grip?.pile);
    if (
      grip &&
      pile?.cards[grip.index]?.id === grip.card &&
      pile?.cards.length === this.stage?.pile(grip.pile)?.cards.length
    ) {
      grip.targets = pile?.grips?.[grip.index] ?? [];
    } else {
      this.grip = null;
    }
  }

  afterChange() {
    if (this.grip) this.cards.hold(this.grip.pile, this.grip.index, this.grip.shift);
  }
}

/** The pile that dragged cards lie on most; one that takes them comes first. @param {Grip} grip @param {Stage} stage */
function landing(grip, stage) {
  const [{ geometry, table }, source] = [stage, stage.pile(grip.pile)];
  if (!source) return null;
  const box = geometry.boxes(source)[grip.index];
  const held = boundsOf({ ...box, x: box.x + grip.shift.x, y: box.y + grip.shift.y });
  const touched = table.piles
    .filter((pile) => pile.cards.length || pile.slot)
    .map((pile) => ({ name: pile.name, area: overlap(held, boundsOf(geometry.span(pile, pile.cards.length))) }))
    .filter(({ area }) => area > 0)
    .sort((one, other) => other.area - one.area)
    .map(({ name }) => name);
  if (!touched.length || touched[0] === grip.pile) return null;
  return touched.find((name) => grip.targets.includes(name)) ?? touched[0];
}
