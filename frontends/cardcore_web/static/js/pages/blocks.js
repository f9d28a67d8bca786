// @ts-check
/** One painter for each kind of block. Each makes its block's elements. */

import { choosing, control } from "./controls.js";
import { capital, h, pictureUrl } from "../dom.js";
import { ground } from "./map.js";
import { chart, month, table } from "./reports.js";
import { sign, star, starRow } from "./signs.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Block} Block */
/** @typedef {import("./types.js").Item} Item */

/** @type {Record<string, (block: Block, page: Page) => Element | Element[]>} */
const PAINTERS = {
  Text: text,
  Legend: legend,
  Notes: notes,
  Stars: stars,
  Table: table,
  Chart: chart,
  Calendar: month,
  Map: ground,
  Choices: choices,
};

/** The elements of the blocks that are wanted. @param {Page} page @param {(block: Block) => boolean} isWanted */
export function paint(page, isWanted) {
  return page.blocks.flatMap((block, number) => {
    const elements = isWanted(block) ? [PAINTERS[block.kind](block, page)].flat() : [];
    elements[0]?.setAttribute("id", `block-${number}`);
    return elements;
  });
}

/** @param {Block} block @param {Page} page */
function text({ text, look }, page) {
  const paragraph = h("p.text", { "data-look": look }, text);
  return look === "keys" ? [paragraph, h("p.text", { "data-look": "touch" }, page.words.touch)] : paragraph;
}

/** @param {Block} block */
function legend({ marks, lesson }) {
  /** @param {{name: string, picture: string, sign: string}} mark */
  function badge({ name, picture, sign }) {
    if (picture) return h("img.legend-badge", { src: pictureUrl(picture), alt: "" });
    return h("span.legend-badge", { "aria-hidden": "true" }, sign || name.charAt(0));
  }
  /** @param {any} mark */
  const line = (mark) => h("li", {}, badge(mark), h("span", {}, capital(mark.text)));
  return h("ul.legend", {}, lesson ? h("li", {}, marks.map(badge), h("span", {}, lesson)) : marks.map(line));
}

/** Each goal has the star that it earns, or a cross. @param {Block} block @param {Page} page */
function notes(block, { words }) {
  /** @param {[string, string]} note */
  function line([text, state]) {
    /** @type {Record<string, Element>} */
    const marks = { missed: sign("cross", words.missed), met: star(true, words.met), open: star(false) };
    return h("li", { "data-state": state }, marks[state], capital(text));
  }
  return h("ul.notes", {}, block.notes.map(line));
}

/** @param {Block} block @param {Page} page */
function stars({ earned, possible, celebrates }, page) {
  return h("div.award", { "data-celebrates": celebrates, hidden: !possible }, starRow([earned, possible], page.words));
}

/** Of buttons, the usual ones stand in a column, and the quiet ones side by side. @param {Block} block @param {Page} page */
function choices({ look, title, items, is_showcase }, page) {
  /** @param {string} name @param {Item[]} members @param {typeof control} paintItem */
  const group = (name, members, paintItem) => h(name, {}, ...members.map((item) => paintItem(item, page)));
  if (look === "large") return group("div.mains", items, large);
  if (look === "cards") return group("div.backs", items, card);
  if (look === "wares") {
    const heading = Boolean(title) && h("h2", {}, title);
    return h(
      "section.wares",
      { "aria-label": title, "data-showcase": is_showcase, hidden: !items.length },
      heading,
      group("div", items, ware),
    );
  }
  if (look === "buttons") {
    const quiet = items.filter((item) => item.role === "quiet");
    const usual = items.filter((item) => item.role !== "quiet");
    return [group("div.choices", usual, control), group("div.links", quiet, control)];
  }
  const name = look === "tiles" ? "section.family" : "section.recent";
  return h(name, { "aria-label": title }, h("h2", {}, title), group("div", items, look === "tiles" ? tile : control));
}

/** @param {Item} item */
function large(item) {
  const words = h("span", {}, h("b", {}, item.label), " ", h("span.value", {}, item.value));
  return h("button.main-choice", choosing(item), sign(item.done ? "tick" : (item.picture ?? "cards")), words);
}

/** A variant's name is lighter, after an arrow. thumbnails.js fills in the picture and the value. @param {Item} item */
function tile(item) {
  return h(
    "button.tile",
    { ...choosing(item), "data-variant": Boolean(item.depth) },
    h("span.picture", { "data-picture": item.id, "aria-hidden": "true" }),
    h("span.name", {}, Boolean(item.depth) && sign("branch"), item.label),
    " ",
    h("span.value"),
  );
}

/** @param {Item} item */
function ware(item) {
  return h(
    "button.ware",
    { ...choosing(item), "data-out-of-reach": item.is_out_of_reach },
    h("span.ware-picture", {}, item.picture ? h("img", { src: pictureUrl(item.picture), alt: "" }) : null),
    h("b", {}, item.label),
    " ",
    h("span.ware-note", {}, item.note),
    " ",
    Boolean(item.value) && h("span.price", {}, item.value),
  );
}

/** A card with no picture has the theme's own back. @param {Item} item @param {Page} page */
function card(item, page) {
  return h(
    "button.back",
    { ...choosing(item), "aria-pressed": String(Boolean(item.done)) },
    h(
      "span.back-card",
      {},
      item.picture ? h("img", { src: pictureUrl(item.picture), alt: "" }) : null,
      !item.act && sign("lock", page.words.locked),
      item.done && sign("tick"),
    ),
    h("b", {}, item.label),
    h("span.value", {}, item.value),
  );
}
