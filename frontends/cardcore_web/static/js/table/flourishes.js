// @ts-check
// Passing pictures over the table: points, sparks, a mark's change, a prize's flight and fireworks.

import { drawing, make, picture } from "./elements.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./geometry.js").Box} Box
 */

const FIRE = ["#fff3b0", "#ffc233", "#ff6a1f"];
const CHANGE = 700; // milliseconds

export class Flourishes {
  constructor() {
    this.element = make("div", "t-flourishes");
    this.element.ariaHidden = "true";
  }

  forget() {
    this.element.replaceChildren();
  }

  /** Shows an element, centred on a point and `size` pixels to the em, for as long as its animation lasts.
   * @param {HTMLElement} element @param {Point} at @param {number} size
   * @param {PropertyIndexedKeyframes} keyframes @param {KeyframeAnimationOptions} timing */
  play(element, at, size, keyframes, timing) {
    Object.assign(element.style, { left: `${at.x}px`, top: `${at.y}px`, fontSize: `${size}px` });
    this.element.append(element);
    element.animate(keyframes, { easing: "ease-out", ...timing }).onfinish = () => element.remove();
  }

  /** @param {Point} at @param {number} reach @param {number} count @param {string[]} colors */
  burst(at, reach, count, colors, { delay = 0, fall = 0.25, duration = CHANGE, size = 0.11 } = {}) {
    for (let number = 0; number < count; number++) {
      const [turn, far] = [(2 * Math.PI * number) / count + 0.2, reach * (0.6 + ((number * 3) % 5) / 10)];
      const [x, y] = [Math.cos(turn) * far, Math.sin(turn) * far];
      const transform = [
        "scale(.6)",
        `translate(${x * 0.85}px, ${y * 0.85}px)`,
        `translate(${x}px, ${y + reach * fall}px) scale(.2)`,
      ];
      const keyframes = { transform, opacity: [1, 1, 0] };
      this.play(spark(colors[number % colors.length]), at, Math.max(8, reach * size), keyframes, { duration, delay });
    }
  }

  /** Sparks along a card's way. @param {Box} from @param {Box} to @param {number} heat @param {string} color */
  trail(from, to, heat, color) {
    const count = Math.round(5 + 9 * heat);
    for (let number = 0; number < count; number++) {
      const [part, aside] = [number / count, (((number * 7) % 5) - 2) * from.unit * 0.1];
      const at = { x: from.x + (to.x - from.x) * part + aside, y: from.y + (to.y - from.y) * part };
      const keyframes = { opacity: [1, 0], transform: ["none", "translateY(1em) scale(.3)"] };
      this.play(spark(color), at, from.unit * (0.14 + 0.14 * heat), keyframes, { duration: 600, delay: part * 200 });
    }
  }

  /** @param {Point} at @param {number} size @param {string} color */
  ring(at, size, color) {
    const ring = make("span", "t-ring");
    ring.style.color = color;
    this.play(ring, at, size, { opacity: [1, 0], transform: ["scale(.3)", "none"] }, { duration: CHANGE });
  }

  /** A figure that rises, with its reasons below it. Gives the figure, for a count to change.
   * @param {string} text @param {string[]} reasons @param {Point} at
   * @param {{size: number, color: string, isStill: boolean, duration: number, width: number}} style
   *   `width` is the table's, since asking an element would make the browser lay everything out */
  points(text, reasons, at, { size, color, isStill, duration, width }) {
    const figure = make("b", "", text);
    figure.style.color = color;
    const element = make("div", "t-points t-outlined", figure, ...reasons.map((reason) => make("small", "", reason)));
    const margin = Math.min(width / 2, Math.max(size * 0.32 * text.length, reasons.length ? 80 : 0));
    const inside = { x: Math.max(margin, Math.min(at.x, width - margin)), y: Math.max(at.y, size) };
    const transform = ["scale(.5)", "translateY(-.15em)", "translateY(-.8em)", "translateY(-.9em)"];
    const keyframes = isStill ? { opacity: [1, 1] } : { transform, opacity: [1, 1, 1, 0], offset: [0, 0.1, 0.75, 1] };
    this.play(element, inside, size, keyframes, { duration, easing: "linear" });
    return figure;
  }

  /** @param {string[]} colors */
  fireworks(colors) {
    const { clientWidth: width, clientHeight: height } = this.element;
    [0.5, 0.2, 0.8, 0.35, 0.68, 0.5].forEach((across, number) => {
      const at = { x: width * across, y: height * (0.2 + ((number * 2) % 5) * 0.08) };
      const timing = { delay: number * 190, duration: 1100 };
      this.burst(at, Math.min(width, height) * 0.33, 22, [colors[number % colors.length], "#ffffff"], timing);
    });
  }

  /** A prize flies to its socket, which stays dim until then. With none in sight, it flies off the table.
   * @param {HTMLElement} emblem @param {Box} from @param {Element | undefined} socket @param {number} delay */
  fly(emblem, from, socket, delay) {
    const [felt, place] = [this.element.getBoundingClientRect(), socket?.getBoundingClientRect()];
    const x = place ? place.left + place.width / 2 - felt.left - from.x : 0;
    const y = place ? place.top + place.height / 2 - felt.top - from.y : -from.y - from.height;
    const landed = `translate(${x}px, ${y}px) scale(${(place?.width ?? from.unit) / from.unit})`;
    const keyframes = {
      transform: ["scale(.66)", "translateY(-.3em) scale(1.25) rotate(12deg)", landed],
      opacity: [1, 1, 1],
    };
    this.play(emblem, from, from.unit, keyframes, { duration: 850, delay, easing: "ease-in-out" });
    socket?.animate({ opacity: [0.3, 0.3] }, 850 + delay);
  }

  /** The sign that the clock ran out, and moved by itself.
   * @param {Box} at @param {Record<string, string>} colors @param {boolean} isStill */
  alarm(at, { panel, danger, text }, isStill) {
    const shapes =
      `<circle cx="50" cy="50" r="47" fill="${panel}" stroke="${danger}" stroke-width="5"/>` +
      `<g fill="${danger}" stroke="${danger}" stroke-width="5" stroke-linecap="round">` +
      '<path d="M22 36A12 12 0 0 1 38 22ZM78 36A12 12 0 0 0 62 22ZM36 73 30 81M64 73 70 81"/>' +
      `<circle cx="50" cy="53" r="24" fill="${text}"/><path d="M50 37V53L60 59" fill="none" stroke="${panel}"/></g>`;
    const transform = [0, 16, -16, 13, -13, 9, -9, 4, 0, 0, 0].map((turn) => `rotate(${isStill ? 0 : turn}deg)`);
    this.play(
      picture("t-mark", drawing(shapes)),
      at,
      at.unit * 0.95,
      { transform, opacity: [1, 1, 1, 1, 0] },
      { duration: 1500 },
    );
    if (!isStill) this.ring(at, at.unit * 2, danger);
  }

  /** @param {import("./frame.js").Change} change @param {Box} at @param {import("./art.js").Art} art */
  change({ flourish, mark, strong }, at, art) {
    const { unit } = at;
    const color = art.colorOf(mark) ?? art.looks.colors.accent;
    /** @param {string[]} transform */
    const ghost = (transform, clipPath = "") => {
      const element = art.markPicture(mark);
      element.style.clipPath = clipPath;
      this.play(element, at, unit * 0.72, { transform, opacity: [1, 0.9, 0] }, { duration: CHANGE });
    };
    if (flourish === "shatter") {
      // The picture itself breaks, so the pieces suit any theme.
      for (let piece = 0; piece < 9; piece++) {
        const [column, row, far] = [piece % 3, Math.floor(piece / 3), strong ? 1.1 : 0.55];
        const flown = `translate(${(column - 1) * far}em, ${(row - 1) * far + 0.6}em) rotate(${(((piece * 5) % 7) - 3) * 40}deg)`;
        ghost(["none", flown], `inset(${row * 33}% ${66 - column * 33}% ${66 - row * 33}% ${column * 33}%)`);
      }
    } else if (flourish === "open") {
      ghost(["none", "translate(-.8em, -.2em) rotate(-35deg)"], "inset(0 50% 0 0)");
      ghost(["none", "translate(.8em, -.2em) rotate(35deg)"], "inset(0 0 0 50%)");
      this.ring(at, unit * 1.6, color);
    } else if (flourish === "burn") {
      this.burst(at, unit * 0.5, strong ? 14 : 7, FIRE, { fall: -1.2 });
      if (strong) this.ring(at, unit * 1.9, "#ff3b24");
    } else if (flourish === "smoke") {
      ghost(["none", "scale(.5)"]);
      this.burst(at, unit * 0.4, 7, ["#e4e4e8", "#b4b4bc"], { fall: -1.5, size: 0.8 });
    } else if (flourish === "burst") {
      ghost(["none", "scale(2)"]);
      this.burst(at, unit * 1.7, 18, FIRE, { size: 0.25 });
      this.ring(at, unit * 3.2, FIRE[0]);
    } else if (flourish === "sparkle") {
      ghost(["none", "translateY(-1em) scale(1.3)"]);
      this.burst(at, unit * 0.9, 9, [color, "#ffffff"], { fall: -0.6, size: 0.25 });
    } else {
      ghost(["none", `scale(${strong ? 1.9 : 1.4})`]);
    }
  }
}

/** @param {string} color */
function spark(color) {
  const element = make("span", "t-spark");
  element.style.background = color;
  return element;
}
