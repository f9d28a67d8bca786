// @ts-check
/** The panel beside a finished game: the tally, the standing, the review, and what to do next. */

import { controls } from "./controls.js";
import { capital, h } from "./dom.js";
import { notes } from "./reports.js";
import { starRow } from "./signs.js";

/** @typedef {import("./types.js").Page} Page */

/** What the review adds later goes in the part that scrolls, so that no button moves. @param {Page} page */
export function resultPage(page) {
  const [standing, ...findings] = page.paragraphs;
  const looks = page.items.filter((item) => item.is_finding);
  const questions = page.items.filter((item) => item.enter);
  const choices = page.items.filter((item) => !item.is_finding && !item.enter);
  const words = h(
    "div.words",
    {},
    h("h1", { id: "page-title" }, capital(page.title)),
    h("p", { id: "page-text" }, standing),
    h("div.award", { "data-celebrates": page.celebrates }, page.stars && starRow(page.stars, page.words)),
    tally(page),
    h("div.question", {}, controls(questions, page)),
    page.notes.length > 0 && notes(page),
    h(
      "div.review",
      { hidden: !findings.length && !looks.length },
      h(
        "div",
        { "aria-live": "polite" },
        findings.map((text) => h("p", {}, text)),
      ),
      controls(looks, page),
    ),
    page.leaders.length > 0 && leaders(page),
  );
  return h(
    "div.panel.result",
    { "data-won": page.is_won, style: `--rows: ${page.rows.length}` },
    h("div.column", {}, h("div.scroll", {}, words), h("div.foot", {}, controls(choices, page))),
  );
}

/** The last row is the sum. @param {Page} page */
function tally(page) {
  const rows = page.rows.map((row, number) =>
    h("tr", { style: `--row: ${number}` }, h("th", { scope: "row" }, capital(row[0])), h("td", {}, row.at(-1))),
  );
  return h("table.tally", {}, h("tbody", {}, rows));
}

/** @param {Page} page */
function leaders(page) {
  const rows = page.leaders.map(([rank, player, score, isThisGame]) =>
    h(
      "tr",
      { "aria-current": isThisGame && "true" },
      h("th", { scope: "row" }, `${rank}. ${player}`),
      h("td", {}, score),
    ),
  );
  return h("table.leaders", {}, h("caption", {}, page.leaders_caption), h("tbody", {}, rows));
}
