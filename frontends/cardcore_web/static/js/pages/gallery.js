// @ts-check
/** The first screen: the main ways in, the recent games, and every game by family. */

import { choosing, control } from "./controls.js";
import { h } from "./dom.js";
import { sign } from "./signs.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Item} Item */

/** @param {Page} page @param {(tile: string) => string} noteOf */
export function galleryPage(page, noteOf) {
  const mains = page.items.filter((item) => item.is_main);
  const others = page.items.filter((item) => !item.is_main && !item.group);
  const groups = [...byGroup(page.items)];
  const sections = groups.map(([name, items], number) =>
    h(
      items[0].tile ? "section.family" : "section.recent",
      { id: `family-${number}`, "aria-label": name },
      h("h2", {}, name),
      h(
        "div",
        {},
        items.map((item) => (item.tile ? tile(item, noteOf(item.tile)) : control(item, page))),
      ),
    ),
  );
  const families = groups.map(
    ([name, items], number) =>
      Boolean(items[0].tile) &&
      h("button", { type: "button", "data-family": `family-${number}` }, name, " ", h("small", {}, items.length)),
  );
  const { choose, search } = page.words;
  return h(
    "div.gallery",
    {},
    h(
      "header",
      {},
      h("h1", { id: "page-title" }, page.search === null ? page.title : choose),
      h(
        "form.search",
        { role: "search" },
        sign("lens"),
        h("input", {
          type: "search",
          placeholder: search,
          "aria-label": search,
          maxlength: 50,
          autocomplete: "off",
          spellcheck: "false",
        }),
      ),
    ),
    h("nav", { "aria-label": page.words.families }, families),
    h(
      "div.scroll",
      { tabindex: -1 },
      h(
        "div",
        { id: "page-text", role: "status" },
        page.paragraphs.map((text) => h("p", {}, text)),
      ),
      h("div.mains", {}, mains.map(mainChoice)),
      sections,
    ),
    h(
      "footer",
      {},
      others.map((item) => control(item, page)),
    ),
  );
}

/** @param {Item[]} items */
function byGroup(items) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    if (item.group) groups.set(item.group, [...(groups.get(item.group) ?? []), item]);
  }
  return groups;
}

/** @param {Item} item */
function mainChoice(item) {
  return h(
    "button.main-choice",
    choosing(item),
    sign(item.done ? "tick" : (item.emblem ?? "cards")),
    h("span", {}, h("b", {}, item.label), " ", h("span.value", {}, item.value)),
  );
}

/** A variant's name is lighter, after an arrow that leads from its parent. @param {Item} item @param {string} note */
function tile(item, note) {
  return h(
    "button.tile",
    { ...choosing(item), "data-variant": Boolean(item.depth) },
    h("span.picture", { "data-picture": item.tile, "aria-hidden": "true" }),
    h("span.name", {}, Boolean(item.depth) && sign("branch"), item.label),
    " ",
    h("span.value", {}, note),
  );
}

/** Lights the family that is at the top of the list. @param {Element} root */
export function followScroll(root) {
  const top = root.querySelector(".gallery .scroll")?.getBoundingClientRect().top ?? 0;
  const first = [...root.querySelectorAll(".family")].find((each) => each.getBoundingClientRect().bottom > top + 60);
  for (const button of root.querySelectorAll("[data-family]")) {
    if (button.getAttribute("data-family") !== first?.id) {
      button.removeAttribute("aria-current");
    } else if (!button.hasAttribute("aria-current")) {
      button.setAttribute("aria-current", "true");
      button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}
