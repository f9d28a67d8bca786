// @ts-check
// The shapes of suits, pips and empty piles. No font can be relied on to have them.

/** Each fills a square from -50 to 50. @type {Record<string, string>} */
const SUITS = {
  H: '<path d="M0 47C-14 28-47 6-47-20-47-50-10-55 0-26 10-55 47-50 47-20 47 6 14 28 0 47Z"/>',
  D: '<path d="M0-51Q16-22 40 0 16 22 0 51-16 22-40 0-16-22 0-51Z"/>',
  S: '<path d="M0-50C14-30 45-12 45 11 45 35 16 38 5 22 6 35 10 43 19 49H-19C-10 43-6 35-5 22-16 38-45 35-45 11-45-12-14-30 0-50Z"/>',
  C:
    '<circle cy="-26" r="23"/><circle cx="-26" cy="10" r="23"/><circle cx="26" cy="10" r="23"/>' +
    '<path d="M-8-10H8L5 14C5 32 10 43 19 49H-19C-10 43-5 32-5 14Z"/>',
};
// For the suits of other decks, so that colour is never the only difference.
const SPARE_SUITS = [
  '<path d="M0-50 13-16 50-14 21 9 31 45 0 24-31 45-21 9-50-14-13-16Z"/>',
  '<path d="M18-46A48 48 0 1 0 44 22 38 38 0 0 1 18-46Z"/>',
  '<circle r="42"/>',
  '<path d="M0-46 48 40H-48Z"/>',
  '<rect x="-38" y="-38" width="76" height="76" rx="8"/>',
  '<path d="M-15-46H15V-15H46V15H15V46H-15V15H-46V-15H-15Z"/>',
  '<path d="M0-50C14-24 36-6 36 14A36 35 0 0 1-36 14C-36-6-14-24 0-50Z"/>',
  '<path d="M14-50-34 8H-6L-14 50 34-10H6Z"/>',
];

/** A joker gets a star. @param {string} suit @param {string[]} suits the deck's */
export function suitShape(suit, suits) {
  const unusual = suits.filter((other) => !SUITS[other]);
  return SUITS[suit] ?? SPARE_SUITS[Math.max(0, unusual.indexOf(suit)) % SPARE_SUITS.length];
}

/** By count: the pips in each side column, and the heights of those in the middle one.
 * @type {Record<string, [number, number[]]>} */
const PIPS = {
  2: [0, [0.08, 0.92]],
  3: [0, [0, 0.5, 1]],
  4: [2, []],
  5: [2, [0.5]],
  6: [3, []],
  7: [3, [0.25]],
  8: [3, [0.25, 0.75]],
  9: [4, [0.5]],
  10: [4, [1 / 6, 5 / 6]],
};

/** A column from -1 to 1 and a height from 0 to 1 for each; none for a rank with no pattern. @param {string} rank */
export function pipsOf(rank) {
  const [sides, middle] = Object.hasOwn(PIPS, rank) ? PIPS[rank] : [0, []];
  const heights = Array.from({ length: sides }, (_, row) => row / (sides - 1));
  return [...heights.flatMap((y) => [-1, 1].map((x) => ({ x, y }))), ...middle.map((y) => ({ x: 0, y }))];
}

/** By a pile's role; a stock has "again" and "spent". Each is drawn with a pen, 100 by 100.
 * @type {Record<string, string>} */
export const PILE_SIGNS = {
  foundation: "M8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0M50 24Q54 46 76 50 54 54 50 76 46 54 24 50 46 46 50 24Z",
  cell: "M22 30V12H38M62 12H78V30M78 70V88H62M38 88H22V70M49 50h2",
  waste: "M50 16V58M33 42L50 60 67 42M18 62V82H82V62",
  reserve: "M50 18L86 36 50 54 14 36ZM14 52L50 70 86 52M14 68L50 86 86 68",
  hand: "M35 22H65V70H35ZM27 28L8 36 25 77 35 73M73 28L92 36 75 77 65 73",
  again: "M84 56A34 34 0 1 1 80 34M84 12V36H60",
  spent: "M14 50a36 36 0 1 0 72 0a36 36 0 1 0-72 0M25 75L75 25",
};
