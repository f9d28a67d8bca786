// @ts-check
// The row of tokens: their pictures, the words for the one that is pointed at, and their lighting up.

import { h, isStale } from "../dom.js";
import { isStill } from "../looks.js";
import { squareDrawing } from "./art.js";

/** @typedef {import("./stage.js").Table["tokens"][number]} Token */

const EDGE = 6; // pixels that the words keep from the sides of the screen
const SWELL = 280; // milliseconds

export class Tokens {
  element = h("div.t-tokens");
  tip = h("div.t-tip", { hidden: true, "aria-hidden": "true" });

  constructor() {
    addEventListener("resize", () => this.hush());
    document.addEventListener("pointerdown", () => this.hush(), true);
    document.addEventListener("keydown", () => this.hush(), true);
  }

  /** @param {Token[]} tokens */
  show(tokens) {
    if (!isStale(this.element, tokens)) return;
    this.hush();
    this.element.replaceChildren(...tokens.map((token) => this.paint(token)));
  }

  /** @param {Token} token */
  paint(token) {
    const label = [token.title, token.help].filter(Boolean).join(": ");
    const button = h("button.t-token", { type: "button", "aria-label": label }, squareDrawing(token.picture));
    button.onclick = button.onfocus = button.onpointerenter = () => this.tell(token, button);
    button.onblur = () => this.hush();
    // A finger leaves as it lifts, and the words must stay to be read.
    button.onpointerleave = ({ pointerType }) => pointerType === "mouse" && this.hush();
    return button;
  }

  /** @param {Token} token @param {HTMLElement} button */
  tell({ title, help }, button) {
    const { tip } = this;
    tip.replaceChildren(h("b", {}, title), help);
    tip.hidden = false;
    const { left, width, bottom } = button.getBoundingClientRect();
    const x = Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - EDGE);
    tip.style.translate = `${Math.max(EDGE, x)}px ${bottom + EDGE}px`;
  }

  hush() {
    this.tip.hidden = true;
  }

  /** @param {import("./stage.js").Cue & {kind: "Pay"}} cue */
  light({ token, text, color, seconds }) {
    const button = this.element.children[token];
    if (!button) return;
    button.querySelector(".t-paid")?.remove();
    const paid = h("span.t-paid", { style: { color }, "aria-hidden": "true" }, h("b.t-outlined", {}, text));
    button.append(paid);
    const opacity = [1, 1, 1, 1, isStill() ? 1 : 0];
    paid.animate({ opacity }, seconds * 1000).onfinish = () => paid.remove();
    if (!isStill()) button.animate({ scale: [1, 1.3, 1], rotate: ["0deg", "-8deg", "0deg"] }, SWELL);
  }

  forget() {
    for (const paid of this.element.querySelectorAll(".t-paid")) paid.remove();
  }
}
