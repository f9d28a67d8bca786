// @ts-check
/** A page's numbers: a table in each of its looks, a chart, and a month. */

import { capital, h } from "../dom.js";
import { sign } from "./signs.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Block} Block */

/** @param {string[]} names */
function headingOf(names) {
  return h("thead", {}, h("tr", {}, ...names.map((name) => h("th", { scope: "col" }, name))));
}

/** @param {Block} block */
export function table({ look, rows, heading, total, caption, marked }) {
  /** @param {string[]} cells */
  const figure = ([name, value]) => h("div", {}, h("dt", {}, capital(name)), h("dd", {}, value));
  if (look === "figures") return h("dl.figures", {}, rows.map(figure));

  /** @param {string[]} cells @param {number} number */
  function row([name, ...cells], number) {
    const isOwn = look === "ranking" && marked.includes(number);
    const isLost = look === "columns" && marked.includes(number);
    const first = look === "ranking" ? `${name}. ${cells.shift()}` : look === "tally" ? capital(name) : name;
    return h(
      "tr",
      { style: { "--row": number }, "data-lost": isLost, "aria-current": isOwn && "true" },
      h("th", { scope: "row" }, first, isLost && sign("cross")),
      cells.map((cell) => h("td", {}, cell)),
    );
  }
  return h(
    `table.${look}`,
    { style: { "--rows": rows.length + 1 } },
    Boolean(caption) && h("caption", {}, caption),
    heading.length > 0 && headingOf(heading),
    h("tbody", {}, (total.length ? [...rows, total] : rows).map(row)),
  );
}

/** A lost game's bar is hollow. @param {Block} block */
export function chart({ caption, scores, losses, key: [won, lost], scale: marks }) {
  /** @param {number} score */
  const level = (score) => (100 * (score - marks[0])) / (marks[marks.length - 1] - marks[0]);
  const bars = scores.map((score, number) => {
    const isLost = losses.includes(number);
    const style = { bottom: `${level(Math.min(0, score))}%`, height: `${Math.abs(level(score) - level(0))}%` };
    const words = `${score}, ${isLost ? lost : won}`;
    return h("li", { title: words }, h("i.bar", { style, "data-lost": isLost }), h("span.sr-only", {}, words));
  });
  const lines = marks.map((mark) =>
    h("span.mark", { style: { bottom: `${level(mark)}%` }, "aria-hidden": "true" }, mark),
  );
  const key = h("span.key", { "aria-hidden": "true" }, h("i.bar"), won, h("i.bar", { "data-lost": true }), lost);
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, h("b", {}, caption), key),
    h("div.plot", {}, lines, h("ol", {}, bars)),
  );
}

/** @param {Block} block @param {Page} page */
export function month({ title, weekdays, weeks, day_item }, { words }) {
  /** @param {[number, "won" | "lost" | null, boolean, [number, number] | null, boolean] | null} day */
  function cell(day) {
    if (!day) return h("td");
    const [number, outcome, isToday, tasks, isChosen] = day;
    const facts = { "data-outcome": outcome, "aria-current": isToday && "date", "data-chosen": isChosen };
    if (!tasks) {
      const mark = outcome && sign(outcome === "won" ? "tick" : "cross", words[outcome]);
      return h("td.day", { ...facts, "data-closed": Boolean(day_item) }, number, mark);
    }
    const [done, count] = tasks;
    const dots = Array.from({ length: count }, (_, place) => h("i", { "data-done": place < done }));
    const button = { type: "button", tabindex: -1, "data-for": day_item, "data-text": number };
    const label = `${number}: ${words.completed} ${done} / ${count}`;
    return h("td.day", facts, h("button", { ...button, "aria-label": label }, number, h("span.dots", {}, dots)));
  }
  const body = h("tbody", {}, ...weeks.map((week) => h("tr", {}, week.map(cell))));
  return h("table.month", { style: { "--weeks": weeks.length } }, h("caption", {}, title), headingOf(weekdays), body);
}
