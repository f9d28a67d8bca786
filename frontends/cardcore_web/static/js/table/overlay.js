// @ts-check
// What lies under and over the cards: mats, counts, labels, keys, and the selection or hint.

import { make, put } from "./elements.js";
import { boundsOf, boxOf, overlap, union } from "./geometry.js";

/** @typedef {import("./stage.js").Stage} Stage */

/** @param {Stage} stage */
export function mats({ geometry, table }) {
  return geometry.mats(table.piles).map((box) => put(make("div", "t-mat"), box));
}

/** @param {Stage} stage @param {boolean} showsKeys @param {string[]} dropTargets */
export function overlay(stage, showsKeys, dropTargets) {
  const { lit, target, places, cursor, insists } = stage.table.pointing;
  /** @param {string} kind @param {string | null} pile */
  const frame = (kind, pile, count = 1) => {
    const box = stage.top(pile, count);
    return box ? [put(make("div", `t-frame ${kind}`), box)] : [];
  };
  const counts = stage.table.piles.filter((pile) => pile.role === "stock" && pile.cards.length);
  const keys = showsKeys ? Object.entries(stage.table.keys).filter(([pile]) => !stage.pile(pile)?.shut) : [];
  return [
    ...[...new Set([...places, ...dropTargets])].flatMap((pile) => frame("t-place", pile)),
    ...Object.entries(lit).flatMap(([pile, count]) => frame(insists ? "t-lit t-pointed" : "t-lit", pile, count)),
    ...frame("t-target", target),
    ...frame("t-cursor t-pointed", cursor),
    ...counts.flatMap((pile) => pinned(stage, pile.name, "t-count", String(pile.cards.length))),
    ...stage.table.piles.flatMap((pile) => (pile.number ? pinned(stage, pile.name, "t-number", pile.number) : [])),
    ...labels(stage),
    ...keys.flatMap(([pile, key]) => pinned(stage, pile, "t-key", keyName(key))),
  ];
}

/** Letters are shown as on a keyboard, so a capital gets the sign of Shift. @param {string} key */
function keyName(key) {
  return key === key.toLowerCase() ? key.toUpperCase() : `⇧${key}`;
}

/** @param {Stage} stage @param {string} pile @param {string} kind @param {string} text */
function pinned(stage, pile, kind, text) {
  const top = stage.top(pile);
  return top ? [put(make("div", "t-pin", make("span", `t-pill ${kind}`, text)), boxOf(boundsOf(top), top.unit))] : [];
}

/** One for all the piles that share it: below them where there is room, and else on their top edge.
 * @param {Stage} stage */
function labels({ table, geometry }) {
  const texts = new Set(table.piles.flatMap((pile) => pile.label ?? []));
  return [...texts].map((text) => {
    const place = union(table.piles.filter((pile) => pile.label === text).map((pile) => geometry.reach(pile)));
    const below = { ...place, top: place.bottom + 1, bottom: place.bottom + 24 };
    const isFree =
      below.bottom < geometry.height + 12 && !table.piles.some((pile) => overlap(geometry.reach(pile), below));
    const label = make("span", isFree ? "t-pill t-label" : "t-pill t-label t-above", text);
    return put(make("div", "t-pin", label), boxOf(place, geometry.cell));
  });
}
