// @ts-check
/** A page in a panel: its words, numbers and items, beside a picture of the game. */

import { choosing, control, controls } from "./controls.js";
import { capital, h, pictureUrl } from "./dom.js";
import { chart, figures, month, notes, scoreTable } from "./reports.js";
import { sign, starRow } from "./signs.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Item} Item */

/** @param {Page} page */
export function listPage(page) {
  const backs = page.items.slice(0, page.items.findLastIndex((item) => item.picture) + 1);
  const items = page.items.slice(backs.length);
  const wayBack = items.at(-1)?.is_main ? items.pop() : undefined; // it stays in view under a long page
  const isDense = page.rows.length > 0 || page.small_print > 0 || !page.items[0].is_main;
  const hasManyColumns = page.heading.length > 0 || backs.length > 0;
  const words = h(
    "div.words",
    {},
    h("h1", { id: "page-title" }, page.title),
    page.stars && starRow(page.stars, page.words),
    page.rows.length > 0 && (page.heading.length ? scoreTable(page) : figures(page)),
    h("div.text", { id: "page-text" }, text(page), page.notes.length > 0 && notes(page)),
    page.calendar && month(page.calendar, page.words),
    page.chart.length > 0 && chart(page),
    backs.length > 0 &&
      h(
        "div.backs",
        {},
        backs.map((item) => cardBack(item, page)),
      ),
    controls(items, page),
  );
  return h(
    "div.panel.list",
    { "data-wide": Boolean(page.layout) || hasManyColumns, "data-dense": isDense, "data-prose": page.small_print > 0 },
    page.layout && h("div.picture", { "data-picture": `page/${page.game}`, "aria-hidden": "true" }),
    h("div.column", {}, h("div.scroll", {}, words), wayBack && h("div.foot", {}, control(wayBack, page))),
  );
}

/** @param {Page} page */
function text(page) {
  const showsLesson = page.has_lesson && page.legend.length > 0;
  const smallPrint = page.paragraphs.length - page.small_print;
  const paragraphs = page.paragraphs.slice(0, smallPrint - Number(showsLesson));
  const legend = showsLesson
    ? [h("li", {}, page.legend.map(badge), h("span", {}, page.paragraphs.at(-1)))]
    : page.legend.map((line) => h("li", {}, badge(line), h("span", {}, capital(line.text))));
  return [
    ...paragraphs.map((each) => h("p", {}, each)),
    legend.length > 0 && h("ul.legend", {}, legend),
    ...page.paragraphs.slice(smallPrint).map((each) => h("p.small-print", { "data-keys": page.is_help }, each)),
    page.is_help && h("p.small-print.touch", {}, page.words.touch),
  ];
}

/** @param {import("./types.js").LegendLine} line */
function badge(line) {
  if (line.picture) return h("img.legend-badge", { src: pictureUrl(line.picture, "0 0 100 100"), alt: "" });
  return h("span.legend-badge", { "aria-hidden": "true" }, line.sign || line.name.charAt(0));
}

/** With no picture, it is the theme's own. @param {Item} item @param {Page} page */
function cardBack(item, page) {
  return h(
    "button.back",
    { ...choosing(item), "aria-pressed": String(Boolean(item.done)) },
    h(
      "span.back-card",
      {},
      item.picture && h("img", { src: pictureUrl(item.picture, "0 0 100 140"), alt: "" }),
      !item.act && sign("lock", page.words.locked),
      item.done && sign("tick"),
    ),
    h("b", {}, item.label),
    h("span.value", {}, item.value),
  );
}
