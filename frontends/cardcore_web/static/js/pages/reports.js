// @ts-check
/** A page's numbers: a table, large figures, a chart, a month, and its goals. */

import { capital, h } from "./dom.js";
import { sign, star } from "./signs.js";

/** @typedef {import("./types.js").Page} Page */

/** @param {Page} page */
export function scoreTable(page) {
  const rows = page.rows.map(([name, ...cells], number) => {
    const isLost = page.row_losses.includes(number);
    const first = h("th", { scope: "row" }, name, isLost && sign("cross"));
    return h(
      "tr",
      { "data-lost": isLost },
      first,
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const heading = h(
    "tr",
    {},
    page.heading.map((cell) => h("th", { scope: "col" }, cell)),
  );
  return h("table.scores", {}, h("thead", {}, heading), h("tbody", {}, rows));
}

/** Rows with no heading, each as a number over its name. @param {Page} page */
export function figures(page) {
  const cells = page.rows.map(([name, ...values]) =>
    h("div", {}, h("dt", {}, capital(name)), h("dd", {}, values.join(" "))),
  );
  return h("dl.figures", {}, cells);
}

/** A few round numbers that take in zero and every score. @param {number[]} scores */
function scaleMarks(scores) {
  const low = Math.min(0, ...scores);
  const high = Math.max(1, ...scores);
  const power = 10 ** (String(Math.floor((high - low) / 5)).length - 1);
  const step = power * ([1, 2, 5].find((each) => power * each * 5 >= high - low) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, each) => (first + each) * step);
}

/** A lost game's bar is hollow. @param {Page} page */
export function chart(page) {
  const marks = scaleMarks(page.chart);
  const [won, lost] = page.chart_key;
  /** @param {number} score */
  const level = (score) => (100 * (score - marks[0])) / (marks[marks.length - 1] - marks[0]);
  const bars = page.chart.map((score, number) => {
    const isLost = page.chart_losses.includes(number);
    const style = `bottom: ${level(Math.min(0, score))}%; height: ${Math.abs(level(score) - level(0))}%`;
    const words = `${score}, ${isLost ? lost : won}`;
    return h("li", { title: words }, h("i.bar", { style, "data-lost": isLost }), h("span.sr-only", {}, words));
  });
  const lines = marks.map((mark) => h("span.mark", { style: `bottom: ${level(mark)}%`, "aria-hidden": "true" }, mark));
  const key = h("span.key", { "aria-hidden": "true" }, h("i.bar"), won, h("i.bar", { "data-lost": true }), lost);
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, h("b", {}, page.chart_caption), key),
    h("div.plot", {}, lines, h("ol", {}, bars)),
  );
}

/** @param {NonNullable<Page["calendar"]>} calendar @param {Record<string, string>} words */
export function month([title, weekdays, weeks], words) {
  /** @param {import("./types.js").Day | null} day */
  function cell(day) {
    if (!day) return h("td");
    const [number, outcome, isToday] = day;
    const mark = outcome && sign(outcome === "won" ? "tick" : "cross", words[outcome]);
    return h("td.day", { "data-outcome": outcome, "aria-current": isToday && "date" }, number, mark);
  }
  return h(
    "table.month",
    { style: `--weeks: ${weeks.length}` },
    h("caption", {}, title),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        weekdays.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      weeks.map((week) => h("tr", {}, week.map(cell))),
    ),
  );
}

/** Each goal has the star that it earns, or a cross. @param {Page} page */
export function notes(page) {
  /** @param {string} state */
  function mark(state) {
    if (state === "missed") return sign("cross", page.words.missed);
    if (state === "met") return star(true, page.words.met);
    return state === "open" && star(false);
  }
  const lines = page.notes.map(([text, state]) => h("li", { "data-state": state }, mark(state), capital(text)));
  return h("ul.notes", {}, lines);
}
