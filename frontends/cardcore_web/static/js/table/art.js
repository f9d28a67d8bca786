// @ts-check
// The pictures on cards, for one theme and one deck.

import { drawing, make, mix, picture, urlOf } from "./elements.js";
import { pipsOf, suitShape } from "./signs.js";

/**
 * @typedef {import("./frame.js").Card} Card
 * @typedef {import("./frame.js").Mark} Mark
 * @typedef {import("./frame.js").Pile} Pile
 */

/** Black suits stay cool and red ones warm, for games that alternate them. @type {Record<string, string>} */
const FOUR_COLORS = { C: "blue", D: "orange" };
const MORE_INKS = { gold: "#a8740a", orange: "#d46a00", purple: "#6d2fa8", brown: "#70421c", teal: "#0b7478" };
/** Each colour of a mark has a shape of its own, for players who cannot tell colours apart. */
const TOKENS = new Map([
  ["gold", ["#f5bd1f", "M50 12 59 37 86 38 65 55 72 81 50 66 28 81 35 55 14 38 41 37Z"]],
  ["silver", ["#ccd3dc", "M60 19A32 32 0 1 0 78 66A27 27 0 0 1 60 19Z"]],
  ["red", ["#f0483e", "M50 17L80 70H20Z"]],
  ["blue", ["#4a9bff", "M26 26H74V74H26Z"]],
  ["green", ["#3ec765", "M41 18H59V41H82V59H59V82H41V59H18V41H41Z"]],
  ["purple", ["#b97af5", "M50 14L74 50L50 86L26 50Z"]],
  ["orange", ["#ff8c26", "M22 50a28 28 0 1 0 56 0a28 28 0 1 0 -56 0Z"]],
  ["yellow", ["#ffe93b", "M58 14L26 56H46L40 86L74 42H54Z"]],
  ["pink", ["#ff8fc4", "M50 80L23 50A15 15 0 0 1 50 33A15 15 0 0 1 77 50Z"]],
  ["white", ["#ffffff", "M26 22H74L55 50L74 78H26L45 50Z"]],
]);

export class Art {
  /** @param {import("./frame.js").Looks} looks @param {string[]} suits */
  constructor(looks, suits) {
    this.looks = looks;
    this.suits = suits;
    /** @type {Map<string, string>} */
    this.urls = new Map();
  }

  /** @param {string} source @param {string} [color] */
  url(source, color) {
    const key = `${color}${source}`;
    const url = this.urls.get(key) ?? urlOf(source, color);
    this.urls.set(key, url);
    return url;
  }

  /** A prize card is one in a pile whose tag has a back of its own. @param {Pile} pile */
  prizeTag(pile) {
    return pile.tags?.find((tag) => Object.hasOwn(this.looks.taggedBacks, tag));
  }

  /** @param {string} [tag] a prize's */
  back(tag) {
    const { taggedBacks, earnedBack, back, colors } = this.looks;
    return this.url(tag ? taggedBacks[tag] : earnedBack || back, colors.accent);
  }

  /** 0 for the usual back. @param {string} [tag] a prize's */
  backNumber(tag) {
    return tag ? Object.keys(this.looks.taggedBacks).indexOf(tag) + 1 : 0;
  }

  /** @param {string} tag */
  emblem(tag) {
    const gem = `<svg viewBox="0 0 100 100"><path d="M50 14 80 50 50 86 20 50Z" fill="currentColor"/></svg>`;
    return picture("t-emblem", this.url(this.looks.emblems[tag] || gem, this.looks.colors.panel));
  }

  /** @param {Card} card */
  ink(card) {
    const name = (this.looks.fourColor && FOUR_COLORS[card.suit]) || card.ink || "purple";
    const inks = new Map(Object.entries({ ...MORE_INKS, ...this.looks.inks }));
    return /^#[0-9a-f]{6}$/i.test(name) ? name : (inks.get(name) ?? inks.get("black") ?? "#000000");
  }

  /** @param {string} suit @param {string} ink */
  suit(suit, ink) {
    return picture("t-suit", drawing(`<g fill="${ink}">${suitShape(suit, this.suits)}</g>`, "-51 -51 102 102"));
  }

  /** On a small card, pips would be specks, so it has one large sign.
   * @param {Card} card @param {Pile} pile @param {boolean} isSmall */
  face(card, pile, isSmall) {
    const [ink, tag] = [this.ink(card), this.prizeTag(pile)];
    const rank = make("span", card.rank.length > 1 ? "t-rank t-wide" : "t-rank", card.rank);
    rank.style.color = ink;
    const body = tag
      ? make("span", "t-body", this.emblem(tag))
      : (this.court(card, ink) ?? this.pips(card, ink, isSmall));
    return [body, rank, this.suit(card.suit, ink)];
  }

  /** @param {Card} card @param {string} ink */
  court(card, ink) {
    const { courts, inks, fourColor } = this.looks;
    if (!Object.hasOwn(courts, card.rank)) return null;
    const robe = ink === inks.black ? mix(ink, fourColor ? "#70747f" : "#3558b8", 0.6) : ink;
    const body = picture("t-body t-court", this.url(courts[card.rank], robe));
    body.style.backgroundColor = `${robe}21`;
    if (card.suit === "C" || card.suit === "D") body.style.scale = "-1 1";
    return body;
  }

  /** @param {Card} card @param {string} ink @param {boolean} isSmall */
  pips(card, ink, isSmall) {
    const pattern = isSmall ? [] : pipsOf(card.rank);
    const size = pattern.length > 8 ? 0.185 : pattern.length > 3 ? 0.21 : 0.24;
    const places = pattern.map(({ x, y }) => `translate(${24 * x} ${63 * y - 31.5}) scale(${y > 0.5 ? -size : size})`);
    const sign = suitShape(card.suit, this.suits);
    const signs = (places.length ? places : [`scale(${isSmall ? 0.72 : 0.54})`]).map(
      (at) => `<g transform="${at}">${sign}</g>`,
    );
    return picture("t-body", drawing(`<g fill="${ink}">${signs.join("")}</g>`, "-42 -47 84 94"));
  }

  /** The colour that a mark's value names. @param {Mark} mark */
  colorOf({ color = "" }) {
    return TOKENS.get(color)?.[0] ?? (/^[a-z]+$/.test(color) && CSS.supports("color", color) ? color : undefined);
  }

  /** @param {Mark} mark */
  markPicture(mark) {
    const source = this.looks.marks[mark.style]?.picture;
    if (source) return picture("t-mark", this.url(source, this.colorOf(mark)));
    const plain = make("span", "t-mark t-lettered", make("span", "", mark.sign));
    plain.style.borderColor = this.colorOf(mark) ?? "";
    return plain;
  }

  /** The veils and badges of one card. @param {Mark[]} marks */
  marks(marks) {
    const veils = marks.flatMap((mark) => {
      const source = this.looks.marks[mark.style]?.veil;
      if (!source) return [];
      return [picture("t-veil", this.url(source, this.colorOf(mark)))];
    });
    const badges = make("span", "t-badges", ...marks.map((mark) => this.badge(mark)));
    badges.style.setProperty("--count", String(marks.length));
    return marks.length ? [...veils, badges] : [];
  }

  /** @param {Mark} mark */
  badge(mark) {
    const badge = make("span", "t-badge", this.markPicture(mark));
    const token = TOKENS.get(mark.color ?? "");
    if (token) {
      badge.append(picture("t-value", drawing(`<path d="${token[1]}" fill="${token[0]}"/>`)));
    } else if (mark.text) {
      const text = mark.color ? mark.text.slice(0, 2) : mark.text;
      const figure = make("span", "", text);
      figure.style.fontSize = `${[0.52, 0.42][text.length - 1] ?? 0.28}em`;
      badge.append(make("span", mark.urgent ? "t-value t-urgent" : "t-value", figure));
    }
    return badge;
  }
}
