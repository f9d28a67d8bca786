// @ts-check
// A small picture of a layout, for the menu.

import { shape } from "./elements.js";
import { boundsOf, Geometry, union } from "./geometry.js";

/**
 * @typedef {import("./frame.js").Shape & {isPrize: boolean}} Pile
 * @typedef {{piles: Pile[], width: number, height: number, sky: string[], paper: string, edge: string, gold: string}} Layout
 */

const [WIDTH, HEIGHT] = [1600, 1000];
const BACK = "#2f4f9e";

/** It fills its parent. @param {Layout} layout from `layout_data` */
export function miniature(layout) {
  const geometry = new Geometry(layout, WIDTH, HEIGHT);
  const cards = layout.piles.flatMap((pile) => {
    if (!pile.cards.length)
      return pile.slot ? [{ box: geometry.at(pile), fill: "#00000030", stroke: "#ffffff60" }] : [];
    return geometry.boxes(pile).map((box, index) => {
      const fill = pile.isPrize ? layout.gold : pile.cards[index] ? layout.paper : BACK;
      return { box, fill, stroke: pile.cards[index] ? layout.edge : layout.paper };
    });
  });
  const rectangles = cards.map(({ box: { x, y, width, height, angle }, fill, stroke }) => {
    const place = { x: x - width / 2, y: y - height / 2, width, height, transform: `rotate(${angle} ${x} ${y})` };
    return shape("rect", { ...place, rx: width * 0.1, fill, stroke, "stroke-width": width * 0.05 });
  });
  // The room that fans have yet to grow into is cut off.
  const least = { left: WIDTH * 0.3, right: WIDTH * 0.7, top: HEIGHT * 0.3, bottom: HEIGHT * 0.5 };
  const { left, top, right, bottom } = union([least, ...cards.map(({ box }) => boundsOf(box))]);
  const margin = (bottom - top) * 0.1;
  const viewBox = [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin].join(" ");
  const picture = shape("svg", { viewBox, class: "t-miniature", "aria-hidden": "true" }, ...rectangles);
  picture.style.background = `linear-gradient(${[layout.sky[0], ...layout.sky].join()})`;
  return picture;
}
