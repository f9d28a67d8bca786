// @ts-check
/** The flow's notice. It stays until the player's next action, or a click on it. */

import { h } from "./dom.js";

/** @param {HTMLElement} element @param {import("./types.js").Send} send */
export function createNotice(element, send) {
  element.setAttribute("role", "status");
  element.addEventListener("click", () => {
    if (getSelection()?.isCollapsed) send({ to: "page", dismiss: true });
  });

  /** @param {{text: string, is_trouble: boolean} | null} notice */
  return function show(notice) {
    element.replaceChildren(...(notice ? [h(notice.is_trouble ? "p.trouble" : "p", {}, notice.text)] : []));
  };
}
