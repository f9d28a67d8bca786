// @ts-check
// The card table. It draws what a frame declares and passes on input, and knows no game.

import { h, isStale } from "../dom.js";
import { isStill } from "../looks.js";
import { Bars } from "./bars.js";
import { Cards } from "./cards.js";
import { Dials } from "./dials.js";
import { Flourishes } from "./flourishes.js";
import { Pointer } from "./pointer.js";
import { Prompt } from "./prompt.js";
import { Reactions } from "./reactions.js";
import { put, Stage } from "./stage.js";

/**
 * @typedef {import("./stage.js").Table} Table
 * @typedef {import("../looks.js").Looks} Looks
 */

const KEYS_FADE = 200; // milliseconds
const LINES_KEPT = 6; // in the live region

export class CardTable {
  cards = new Cards();
  dials = new Dials();
  flourishes = new Flourishes();
  mats = h("div.t-mats");
  overlay = h("div.t-overlay", { "aria-hidden": "true" });
  felt = h(
    "div.t-felt",
    { role: "group", tabindex: -1 },
    this.mats,
    this.cards.element,
    this.overlay,
    this.flourishes.element,
  );
  shelf = h("div.t-shelf"); // for the dials, where the table has no room
  spoken = h("div.sr-only", { role: "log", "aria-live": "polite" });
  /** @type {Table | null} */
  table = null;
  /** @type {Stage | null} It is null until the cards have boxes that fit. */
  stage = null;
  reportedFelt = "";
  showsKeys = false;

  /** @param {import("../engine.js").Send} send */
  constructor(send) {
    this.send = send;
    this.bars = new Bars(send);
    this.reactions = new Reactions(this);
    this.pointer = new Pointer(this);
    this.prompt = new Prompt(this);
    this.felt.append(this.prompt.element, this.bars.pause);
    this.root = h("div.t-table", {}, this.bars.above, this.felt, this.shelf, this.bars.below, this.spoken);
    this.element = h("div.t-box", { hidden: true }, this.root);
    new ResizeObserver(() => this.reportFelt()).observe(this.felt);
    this.root.addEventListener("pointerdown", () => this.fadeKeys());
    this.followFocus();
  }

  /** @param {Table | null} table @param {Looks} looks */
  show(table, looks) {
    const before = this.table?.id === table?.id ? this.table : null;
    this.table = table;
    this.element.hidden = !table;
    this.element.style.visibility = table?.under && table.under !== "result" ? "hidden" : "";
    if (!before) {
      this.pointer.letGo();
      this.cards.clear();
      this.felt.classList.add("t-unmeasured");
      this.reactions.forget();
      this.stage = null;
    }
    if (!table) return;
    this.draw(table, looks);
    const cues = before && table.news.number !== before.news.number ? table.news.cues : [];
    this.reactions.show(cues);
    this.announce(table, before, cues);
  }

  /** Tells the engine how much room the cards have, and returns whether the frame was laid out for that. */
  reportFelt() {
    if (!this.table) return false;
    const felt = [this.felt.clientWidth, this.felt.clientHeight];
    if (String(felt) !== this.reportedFelt) this.send({ to: "table", do: "size", felt });
    this.reportedFelt = String(felt);
    return this.reportedFelt === String([this.table.geometry.width, this.table.geometry.height]);
  }

  /** @param {Table} table @param {Looks} looks */
  draw(table, looks) {
    const old = this.stage;
    this.root.classList.toggle("t-paused", table.paused);
    this.root.classList.toggle("t-ended", table.under === "result");
    this.root.classList.toggle("t-left-handed", table.isLeftHanded);
    this.root.classList.toggle("t-scored", table.hasScore);
    this.felt.ariaLabel = table.words.table;
    this.bars.show(table, looks.sound);
    const stage = new Stage(table, looks);
    this.dials.show(stage);
    const isLaidOut = old && looks === old.looks && table.geometry.number === old.geometry.number;
    if (!isLaidOut) {
      this.layOut(table.geometry);
      // A new table waits for boxes that fit, so that its cards are dealt to their right places.
      if (!this.reportFelt() && !old) return;
      this.felt.classList.remove("t-unmeasured");
    }
    if (!isLaidOut || table.revision !== old.table.revision) {
      const hadFocus = this.cards.element.contains(document.activeElement);
      const motion = old ? (table.revision === old.table.revision ? "none" : "move") : table.isFresh ? "deal" : "none";
      this.pointer.beforeChange(stage);
      this.cards.show(stage, isStill() ? "none" : motion);
      this.pointer.afterChange();
      this.placeFocus(table, hadFocus);
    } else if (table.cursor !== old.table.cursor || table.cursorIndex !== old.table.cursorIndex) {
      this.placeFocus(table, false);
    }
    if (isStale(this.cards.element, [table.id, table.revision, table.dimmed])) this.cards.dim(table.dimmed);
    const isDropRefused = this.pointer.dropped && table.drops !== old?.table.drops;
    if (isDropRefused || (table.paused && this.pointer.grip)) this.pointer.letGo();
    this.stage = stage;
    this.prompt.show(table);
    this.showOverlay();
  }

  /** @param {import("./stage.js").Geometry} geometry */
  layOut({ mats, dials, areDialsReversed }) {
    this.flourishes.forget();
    this.mats.replaceChildren(...mats.map((box) => put(h("div.t-mat"), box)));
    this.dials.element.removeAttribute("style");
    this.dials.element.classList.toggle("t-reversed", Boolean(dials) && areDialsReversed);
    if (dials) put(this.dials.element, dials);
    (dials || !(this.table?.clock || this.table?.gauges.length) ? this.felt : this.shelf).append(this.dials.element);
  }

  showOverlay() {
    const { stage, showsKeys } = this;
    if (!stage) return;
    const [{ id, geometry, revision, outlines, pins }, { targets }] = [stage.table, this.pointer];
    if (!isStale(this.overlay, [id, geometry.number, revision, outlines, pins, showsKeys, targets])) return;
    const places = targets.flatMap((pile) => stage.top(pile) ?? []).map((box) => ({ kind: "place", box }));
    const shownPins = pins.filter(({ kind }) => showsKeys || kind !== "key");
    this.overlay.replaceChildren(...[...places, ...outlines].map(outline), ...shownPins.map(pin));
  }

  /** The piles' keys appear once the player steers by keyboard. @param {string} key */
  noteKey(key) {
    const isOfAPile = this.table?.pins.some(({ kind, text }) => kind === "key" && text === key);
    this.showsKeys ||= isOfAPile || /^(Arrow|Tab|Enter|\d)/.test(key);
    this.showOverlay();
  }

  /** They go again once the player uses the mouse or a finger. */
  fadeKeys() {
    this.showsKeys = false;
    for (const key of this.overlay.querySelectorAll(".t-key")) {
      key.animate({ opacity: 0 }, { duration: isStill() ? 0 : KEYS_FADE, fill: "forwards" }).onfinish = () =>
        this.showOverlay();
    }
  }

  /** The cards are one stop for Tab, and the focus follows the session's cursor.
   * @param {Table} table @param {boolean} hadFocus */
  placeFocus({ cursor, cursorIndex, piles, under }, hadFocus) {
    const first = piles.find((pile) => pile.cards.length && !pile.covered) ?? piles[0];
    const stop = first && this.cards.topOf(cursor ?? first.name, cursor ? cursorIndex : null);
    for (const other of this.cards.element.querySelectorAll('[tabindex="0"]')) other.setAttribute("tabindex", "-1");
    if (!stop) return;
    stop.tabIndex = 0;
    const lostFocus = hadFocus && !this.cards.element.contains(document.activeElement);
    const isOnButton = this.root.contains(document.activeElement) && !this.felt.contains(document.activeElement);
    const hasMoved = cursor !== this.stage?.table.cursor || cursorIndex !== this.stage?.table.cursorIndex;
    if (!under && (lostFocus || (cursor && (hasMoved || !isOnButton)))) stop.focus({ preventScroll: true });
  }

  /** @param {Table} table @param {Table | null} before @param {Table["news"]["cues"]} cues */
  announce(table, before, cues) {
    const isRefused = cues.some((cue) => cue.kind === "Shake");
    const lines = [
      !before && `${table.title}. ${table.deal}`,
      ...cues.map((cue) => cue.kind === "Speech" && cue.text),
      (table.message.text !== before?.message.text || isRefused) && table.message.text,
      promptLine(table, before),
      table.paused && !table.under && (!before?.paused || before.under) && table.words.paused,
      (before?.paused || before?.under) && !table.paused && !table.under && table.words.resumed,
    ];
    for (const line of lines) if (line) this.spoken.append(h("p", {}, line));
    while (this.spoken.children.length > LINES_KEPT) this.spoken.firstChild?.remove();
  }

  followFocus() {
    this.felt.addEventListener("focusin", ({ target }) => {
      const pile = target instanceof HTMLElement && target.matches(":focus-visible") && target.dataset.pile;
      if (!pile) return;
      const index = this.stage?.pile(pile)?.isLaidOpen && target.dataset.index ? Number(target.dataset.index) : null;
      if (pile !== this.table?.cursor || index !== this.table?.cursorIndex)
        this.pointer.tell({ do: "cursor", pile, index });
    });
    // A click leaves the focus nowhere, so that Space goes on drawing and does not press that button again.
    this.root.addEventListener("mousedown", (event) => {
      if (event.target === this.bars.scrubber) return;
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      window.focus();
    });
  }
}

/** What a screen reader says of a prompt: all of a new one, and then the answer that Enter would give.
 * @param {Table} table @param {Table | null} before */
function promptLine({ prompt }, before) {
  if (!prompt) return "";
  const labels = prompt.answers.map(({ label }, number) => `${number + 1}: ${label}`);
  if (prompt.title !== before?.prompt?.title) return `${prompt.title} ${labels.join(". ")}`;
  return prompt.focus === before.prompt.focus ? "" : labels[prompt.focus];
}

/** @param {{kind: string, box: import("./stage.js").Box, has_arrow?: boolean}} outline */
function outline({ kind, box, has_arrow }) {
  return put(h(`div.t-frame.t-${kind}`, { "data-pointed": has_arrow }), box);
}

/** @param {Table["pins"][number]} pin */
function pin({ kind, text, box }) {
  return put(h("div.t-pin", {}, h(`span.t-pill.t-${kind}`, {}, kind === "key" ? keyName(text) : text)), box);
}

/** Letters are shown as on a keyboard, so a capital gets the sign of Shift. @param {string} key */
function keyName(key) {
  return key === key.toLowerCase() ? key.toUpperCase() : `⇧${key}`;
}
