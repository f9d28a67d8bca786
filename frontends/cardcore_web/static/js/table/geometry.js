// @ts-check
// Where a table's cards lie in a rectangle of pixels.

/**
 * @typedef {import("./frame.js").Shape} Shape
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number, angle: number, unit: number}} Box
 *   By its centre, about which it is turned. `unit` is the width of a card there.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Bounds
 */

export const ASPECT = 1.4;
const STEP = { down: 0.28, right: 0.36 }; // between the faces of a fan, in cards
const THINNEST_BACK = 0.02;
const LAST_BACK = 0.08; // it shows its colour, or it would pass for a face
const MAT = 0.1; // how far a mat reaches past its pile
const FINGER = 56; // pixels; narrower cards get less gap and wider fans
const TRAY_CARD = 84; // pixels, to which a stock and waste grow under a table of small cards

export class Geometry {
  /** A table that `isGrounded` stays near the foot of a tall area, where the scenery is.
   * @param {{piles: Shape[], width: number, height: number}} table
   * @param {number} width @param {number} height @param {boolean} isGrounded */
  constructor(table, width, height, isGrounded = false) {
    const { piles } = table;
    this.width = width;
    this.height = height;
    this.tray = trayOf(piles);
    const extent = extentOf(table);
    const columns = extent.right - extent.left;
    const rows = extent.bottom - extent.top;
    const cell = Math.max(2, Math.min(width / columns, height / rows / ASPECT, height / 3.6));
    this.cell = cell;
    this.isSmall = cell < FINGER;
    this.fill = this.isSmall ? 0.955 : 0.93;
    this.across = Math.max(cell, Math.min(cell * (isLoose(piles) ? 1.45 : 1.14), width / columns));

    // Spare height goes to the fans that reach the table's foot, or else to the tray and the rows.
    let spare = height / cell / ASPECT - rows;
    const reachFoot = piles.filter(
      (p) => p.fan === "down" && !p.angle && p.y + 1 + (p.room ?? 0) > table.height - 0.01,
    );
    this.open = new Set(reachFoot.map((pile) => pile.name));
    this.extra = this.open.size ? Math.min(this.isSmall ? 9 : 2.5, spare) : 0;
    spare -= this.extra;
    const tray = union(this.tray.map(unitBounds));
    const widest = Math.min(TRAY_CARD / cell, width / cell / (tray.right - tray.left + 0.4));
    this.zoom = this.tray.length && this.isSmall ? Math.max(1, Math.min(widest, 1 + spare / 2.5)) : 1;
    const trayGap = Math.min(0.5, this.zoom - 1);
    const growth = (this.zoom - 1) * (1 + MAT) + trayGap;
    spare -= growth;
    const stretch = this.isSmall && rows > 1.5 ? Math.min(mostStretch(piles), 1 + (0.8 * spare) / (rows - 1)) : 1;
    this.down = cell * ASPECT * Math.max(1, stretch);

    const tall = this.down * (rows - 1) + cell * ASPECT * (1 + this.extra + growth);
    const below = (height - tall) / 2;
    const footing = isGrounded && !this.isSmall ? Math.min(below, cell * ASPECT * 0.9) : below;
    this.left = (width - this.across * (columns - 1)) / 2 - extent.left * this.across;
    this.top = height - footing - tall + (cell * ASPECT) / 2 - extent.top * this.down;
    this.trayMiddle = (tray.left + tray.right - 1) / 2;
    this.trayDrop = cell * ASPECT * ((this.zoom - 1) / 2 + trayGap);
  }

  /** A card that lies so far along a pile's fan. @param {Shape} pile @returns {Box} */
  at(pile, offset = 0) {
    const isZoomed = this.zoom > 1 && this.tray.some((other) => other.name === pile.name);
    const cell = isZoomed ? this.cell * this.zoom : this.cell;
    const x = isZoomed ? this.width / 2 + (pile.x - this.trayMiddle) * cell : this.left + pile.x * this.across;
    const y = this.top + pile.y * this.down + (isZoomed ? this.trayDrop : 0);
    const shift = fanShift(pile, offset);
    const across = pile.angle || isZoomed ? cell : this.across;
    const unit = Math.round(cell * this.fill);
    const size = { width: unit, height: Math.round(unit * ASPECT), unit };
    return { x: x + shift.x * across, y: y + shift.y * cell, angle: pile.angle ?? 0, ...size };
  }

  /** One for each card, bottom first. A squared pile shows a little thickness. @param {Shape} pile */
  boxes(pile) {
    if (pile.fan) {
      const widening = this.isSmall && pile.fan === "down" ? 1.4 : 1;
      return offsets(pile, STEP[pile.fan] * widening, this.room(pile)).map((offset) => this.at(pile, offset));
    }
    const base = this.at(pile);
    return pile.cards.map((_, index) => {
      const lift = Math.min(Math.floor(index / 6), 3);
      return { ...base, x: base.x - lift, y: base.y - lift };
    });
  }

  /** @param {Shape} pile */
  room(pile) {
    return (pile.room ?? 0) + (this.open.has(pile.name) ? this.extra : 0);
  }

  /** A pile's top cards together, or its empty place. @param {Shape} pile @returns {Box} */
  span(pile, count = 1) {
    const boxes = this.boxes(pile);
    const last = boxes.at(-1) ?? this.at(pile);
    const first = (pile.fan && boxes.at(-count)) || last;
    const way = turn({ x: last.x - first.x, y: last.y - first.y }, -last.angle);
    const size = { width: last.width + Math.abs(way.x), height: last.height + Math.abs(way.y) };
    return { ...last, x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, ...size };
  }

  /** All that a pile's fan may ever take. @param {Shape} pile */
  reach(pile) {
    return union([boundsOf(this.at(pile)), boundsOf(this.at(pile, this.room(pile)))]);
  }

  /** The pile and card under a point. Cards count where they will land, so animation never blocks a click.
   * @template {Shape} P @param {P[]} piles @param {Point} point @param {number} margin pixels by which it may miss
   * @returns {{pile: P, index: number | null} | null} */
  hit(piles, point, margin = 0) {
    for (const pile of [...piles].reverse()) {
      const boxes = this.boxes(pile);
      for (let index = boxes.length - 1; index >= 0; index--) {
        if (holds(boxes[index], point, margin))
          return { pile, index: pile.fan && !pile.show ? index : boxes.length - 1 };
      }
      if (pile.slot && holds(this.at(pile), point, margin)) return { pile, index: null };
    }
    return null;
  }

  /** Mats set the stock, the waste and a lone foundation apart. Near ones are joined. @param {Shape[]} piles */
  mats(piles) {
    const own = pilesOnMats(piles).sort((one, other) => one.x - other.x);
    const others = piles.filter((pile) => !own.includes(pile)).map((pile) => this.reach(pile));
    /** @type {(Bounds & {unit: number})[]} */
    const mats = [];
    for (const pile of own) {
      const [place, { unit }] = [this.reach(pile), this.at(pile)];
      const near = mats.find((mat) => overlap(mat, grow(place, unit * 1.35, 0)));
      const joined = near && union([near, place]);
      if (near && joined && !others.some((other) => overlap(other, joined))) Object.assign(near, joined);
      else mats.push({ ...place, unit });
    }
    return mats.map((mat) => boxOf(grow(mat, mat.unit * MAT), mat.unit));
  }

  /** Free table to the right of the waste, for so many dials. @param {Shape[]} piles @param {number} count */
  besideWaste(piles, count) {
    const waste = piles.find((pile) => pile.role === "waste");
    if (!waste) return null;
    const [reach, { unit }] = [this.reach(waste), this.at(waste)];
    const side = Math.max(54, unit * 0.9);
    const left = reach.right + unit * 0.35;
    const place = { ...reach, left, right: left + side * 1.2 * count };
    const isTaken = piles.some((pile) => overlap(this.reach(pile), place));
    return isTaken || place.right > this.width ? null : boxOf(place, side);
  }
}

/** In a fan that is too long, the backs close up first, since only the faces have to be read.
 * @param {Shape} pile @param {number} step @param {number} room */
function offsets(pile, step, room) {
  const first = pile.show === undefined ? 0 : pile.cards.length - pile.show;
  const isRead = (/** @type {number} */ index) => Boolean(pile.cards[index] || pile.marks?.[index]);
  const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);
  let gaps = pile.cards.slice(1).map((_, index) => (index < first ? 0 : isRead(index) ? step : step / 3));
  if (sum(gaps) > room) {
    const least = gaps.map((gap, i) => (isRead(i) ? gap : Math.min(gap, isRead(i + 1) ? LAST_BACK : THINNEST_BACK)));
    const closing = Math.min(1, (sum(gaps) - room) / (sum(gaps) - sum(least)));
    const closed = gaps.map((gap, index) => gap - (gap - least[index]) * closing);
    gaps = closed.map((gap) => (gap * room) / sum(closed));
  }
  return pile.cards.map((_, index) => sum(gaps.slice(0, index)));
}

/** Several foundations in a row explain themselves, and get none. @param {Shape[]} piles */
function pilesOnMats(piles) {
  const isLone = piles.filter((pile) => pile.role === "foundation").length === 1;
  return piles.filter(({ role }) => role === "stock" || role === "waste" || (isLone && role === "foundation"));
}

/** The stock and its neighbours, where they make one row below everything else. @param {Shape[]} piles */
function trayOf(piles) {
  const lowest = Math.max(...piles.map((pile) => pile.y));
  const row = piles.filter((pile) => unitBounds(pile).bottom > lowest + 0.01);
  const isTray = row.every(
    (pile) => pile.y === lowest && pile.role !== "tableau" && pile.fan !== "down" && !pile.angle,
  );
  return isTray && row.length < piles.length && row.some((pile) => pile.role === "stock") ? row : [];
}

/** Each pair of piles that overlap. @param {Shape[]} piles */
function overlapping(piles) {
  const isNear = (/** @type {Shape} */ a, /** @type {Shape} */ b) =>
    Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < 0.99;
  return piles.flatMap((pile, index) =>
    piles.slice(0, index).flatMap((other) => (isNear(pile, other) ? [[pile, other]] : [])),
  );
}

/** With no shape to distort, columns may stand further apart. @param {Shape[]} piles */
function isLoose(piles) {
  return piles.every((pile) => pile.slot && !pile.angle) && !overlapping(piles).length;
}

/** How far rows may be drawn apart, while every cover still lies plainly on its card. @param {Shape[]} piles */
function mostStretch(piles) {
  if (piles.some((pile) => pile.angle)) return 1;
  const steps = overlapping(piles).map(([one, other]) => Math.abs(one.y - other.y));
  return Math.min(1.4, 0.7 / Math.max(0.01, ...steps));
}

/** From a pile's first card to one further along its fan, in card widths. @param {Shape} pile @param {number} offset */
function fanShift(pile, offset) {
  return turn({ x: pile.fan === "right" ? offset : 0, y: pile.fan === "down" ? offset * ASPECT : 0 }, pile.angle ?? 0);
}

/** What a pile may take, in card widths and heights. @param {Shape} pile */
function unitBounds(pile) {
  const ends = [0, pile.room ?? 0].map((offset) => {
    const shift = fanShift(pile, offset);
    const centre = { x: pile.x + 0.5 + shift.x, y: (pile.y + 0.5) * ASPECT + shift.y };
    return boundsOf({ ...centre, width: 1, height: ASPECT, angle: pile.angle ?? 0, unit: 1 });
  });
  const whole = union(ends);
  return { ...whole, top: whole.top / ASPECT, bottom: whole.bottom / ASPECT };
}

/** @param {{piles: Shape[], width: number, height: number}} table */
function extentOf({ piles, width, height }) {
  const mats = pilesOnMats(piles).map((pile) => grow(unitBounds(pile), MAT, MAT / 2));
  return union([{ left: 0, top: 0, right: width, bottom: height }, ...piles.map(unitBounds), ...mats]);
}

/** @param {Point} point @param {number} degrees */
function turn({ x, y }, degrees) {
  const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

/** @param {Box} box @param {Point} point @param {number} margin */
function holds(box, point, margin) {
  const upright = turn({ x: point.x - box.x, y: point.y - box.y }, -box.angle);
  return Math.abs(upright.x) <= box.width / 2 + margin && Math.abs(upright.y) <= box.height / 2 + margin;
}

/** @param {Box} box @returns {Bounds} */
export function boundsOf(box) {
  const corners = [1, -1].map((side) => turn({ x: box.width / 2, y: (side * box.height) / 2 }, box.angle));
  const [x, y] = [Math.max(...corners.map((c) => Math.abs(c.x))), Math.max(...corners.map((c) => Math.abs(c.y)))];
  return { left: box.x - x, top: box.y - y, right: box.x + x, bottom: box.y + y };
}

/** @param {Bounds} bounds @param {number} unit @returns {Box} */
export function boxOf({ left, top, right, bottom }, unit) {
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top, angle: 0, unit };
}

/** @param {Bounds[]} all @returns {Bounds} */
export function union(all) {
  const sides = (/** @type {keyof Bounds} */ side) => all.map((bounds) => bounds[side]);
  return {
    left: Math.min(...sides("left")),
    top: Math.min(...sides("top")),
    right: Math.max(...sides("right")),
    bottom: Math.max(...sides("bottom")),
  };
}

/** The area that they share. @param {Bounds} one @param {Bounds} other */
export function overlap(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** @param {Bounds} bounds @param {number} across @returns {Bounds} */
function grow({ left, top, right, bottom }, across, down = across) {
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}
