// @ts-check
/** The frame of each kind of page, which gives the blocks their places. */

import { paint } from "./blocks.js";
import { capital, h } from "../dom.js";
import { sign } from "./signs.js";
import { miniature } from "./thumbnails.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Block} Block */

export const FRAMES = { list, result, map, gallery };
const FEW_ITEMS = 6; // that a phone has room for beside a picture

/** @param {string} text */
const title = (text) => h("h1", { id: "page-title" }, text);
/** @param {Block} block */
const isFoot = (block) => block.area === "foot";
/** @param {Block} block */
const isAboveFoot = (block) => block.area !== "foot";

/** @param {Page} page @param {Element[]} words @param {Element[]} onFoot */
function column(page, words, onFoot = []) {
  const foot = h("div.foot", {}, onFoot, paint(page, isFoot));
  return h("div.column", {}, h("div.scroll", {}, h("div.words", {}, words)), foot);
}

/** A panel, with a picture of the game. @param {Page} page */
function list(page) {
  const isWide = Boolean(page.layout) || page.blocks.some(({ look }) => ["columns", "cards", "wares"].includes(look));
  const isCrowded = page.blocks.flatMap(({ items }) => items ?? []).length > FEW_ITEMS;
  return h(
    "div.panel.list",
    { "data-wide": isWide, "data-dense": page.is_dense, "data-crowded": isCrowded, "data-aside": page.shows_scenery },
    page.layout && h("div.picture", { "aria-hidden": "true" }, miniature(page.layout)),
    column(page, [title(page.title), ...paint(page, isAboveFoot)]),
  );
}

/** Each area has an element, so that what the review adds later replaces nothing. @param {Page} page */
function result(page) {
  /** @param {string} name */
  const area = (name) => paint(page, (block) => (block.kind === "Stars" ? "stars" : block.area) === name);
  const areas = ["head", "stars", "body", "question", "side"].map((name) => h("div.area", {}, area(name)));
  const review = h("div.review", { "aria-live": "polite" }, area("review"));
  // The review stands on the buttons and grows upwards, so it is always in sight and moves none of them.
  const words = [title(capital(page.title)), ...areas];
  return h("div.panel.result", { "data-won": page.is_won }, column(page, words, [review]));
}

/** @param {Page} page */
function map(page) {
  const head = paint(page, (block) => isAboveFoot(block) && block.kind !== "Map");
  const way = paint(page, (block) => block.kind === "Map");
  const foot = h("footer", {}, paint(page, isFoot));
  return h("div.map", {}, h("header", {}, title(page.title), head), h("div.scroll", { tabindex: -1 }, way), foot);
}

/** @param {Page} page */
function gallery(page) {
  const { choose, search, families } = page.words;
  const plainText = { maxlength: 50, autocomplete: "off", spellcheck: "false" };
  const field = h("input", { type: "search", placeholder: search, "aria-label": search, ...plainText });
  const form = h("form.search", { role: "search" }, sign("lens"), field);
  const ways = page.blocks.map(
    ({ look, title, items }, number) =>
      look === "tiles" &&
      h("button", { type: "button", "data-family": `block-${number}` }, title, " ", h("small", {}, items.length)),
  );
  const texts = paint(page, (block) => block.kind === "Text");
  const others = paint(page, (block) => isAboveFoot(block) && block.kind !== "Text");
  return h(
    "div.gallery",
    {},
    h("header", {}, title(page.search === null ? page.title : choose), form),
    h("nav", { "aria-label": families }, ways),
    h("div.scroll", { tabindex: -1 }, h("div", { role: "status" }, texts), others),
    h("footer", {}, paint(page, isFoot)),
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
