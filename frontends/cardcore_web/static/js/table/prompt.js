// @ts-check
// A question over the cards, with a button for each answer.

import { h, isStale } from "../dom.js";
import { put } from "./stage.js";

/** @typedef {import("./stage.js").Table} Table */

const NUMBERED = 9; // answers that show their key

export class Prompt {
  element = h("div.t-prompt", { role: "group", hidden: true });
  isPressed = false;

  /** @param {import("./table.js").CardTable} view */
  constructor(view) {
    this.view = view;
    this.element.addEventListener("pointerdown", (event) => {
      event.stopPropagation(); // or the card beneath would take it
      this.isPressed = true;
    });
  }

  /** @param {Table} table */
  show({ id, prompt, words }) {
    if (!isStale(this.element, [id, prompt])) return;
    this.element.hidden = !prompt;
    this.isPressed = false;
    if (!prompt) {
      this.element.replaceChildren();
      return;
    }
    const hadFocus = this.element.contains(document.activeElement);
    const answers = prompt.answers.map(({ label, move, box }, number) => {
      const key = number < NUMBERED && String(number + 1);
      const button = h("button.t-answer", { "data-lit": number === prompt.focus, "aria-keyshortcuts": key }, label);
      button.onclick = (event) => this.answer(move, event);
      return put(button, box);
    });
    const close = h("button.t-close", { "aria-label": words.close, hidden: !prompt.canDismiss }, "×");
    close.onclick = () => this.view.pointer.tell({ do: "deselect" });
    put(this.element, prompt.box).ariaLabel = prompt.title;
    this.element.replaceChildren(h("h2", {}, prompt.title), ...answers, close);
    if (hadFocus) answers[prompt.focus].focus({ preventScroll: true });
  }

  /** @param {string} move @param {MouseEvent} event */
  answer(move, event) {
    // The tap that raised the question may end in a click on an answer that has appeared under the finger.
    if (event.detail && !this.isPressed) return;
    const [{ pointer, stage }, isPointer] = [this.view, event.detail > 0];
    const [{ x, y }, unit] = [pointer.pointOf(event), stage?.geometry.cell ?? 1];
    pointer.tell({ do: "answer", move, at: isPointer ? [x / unit, y / unit] : null });
  }
}
