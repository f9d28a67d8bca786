// @ts-check
// What stands round the cards: the title, figures, tokens, notes, message, buttons, scrubber and a pause's sign.

import { fill, h, isStale } from "../dom.js";
import { Tokens } from "./tokens.js";

/** @typedef {import("./stage.js").Table} Table */

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5Z";
const WAVES = "M15 9a4 4 0 0 1 0 6M17.5 6a8 8 0 0 1 0 12";
const CROSS = "M15.5 9.5l5 5m0-5-5 5";

export class Bars {
  heading = h("div.t-heading");
  figures = h("div.t-figures");
  notes = h("ul.t-notes");
  tokens = new Tokens();
  message = h("p.t-message");
  groups = { exits: h("div.t-exits"), play: h("div.t-play"), offers: h("div.t-offers"), extras: h("div.t-extras") };
  mute = h("button.t-button.t-mute");
  scrubber = /** @type {HTMLInputElement} */ (h("input.t-scrubber", { type: "range", min: 0 }));
  pause = h("button.t-pause");
  above = [this.heading, this.figures, h("div.t-aside", {}, this.tokens.element, this.notes), this.tokens.tip];
  below = [
    h("div.t-words", {}, h("div.t-said", {}, this.message, this.groups.offers, this.groups.extras)),
    this.scrubber,
    h("div.t-buttons", {}, this.groups.play, h("div.t-leaving", {}, this.groups.exits, this.mute)),
  ];

  /** @param {import("../engine.js").Send} send */
  constructor(send) {
    this.mute.onclick = () => send({ to: "table", do: "sound" });
    this.pause.onclick = () => send({ command: "pause" });
    this.scrubber.oninput = () => send({ to: "table", do: "seek", position: this.scrubber.valueAsNumber });
    this.scrubber.onkeydown = (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation(); // or the replay would take the step too
    };
    for (const group of Object.values(this.groups)) {
      group.onclick = ({ target }) => {
        if (target instanceof HTMLElement && target.ariaDisabled === "false") send({ command: target.dataset.command });
      };
    }
  }

  /** @param {Table} table @param {boolean} hasSound */
  show({ title, deal, figures, tokens, notes, message, buttons, words, paused, replay }, hasSound) {
    fill(this.heading, h("h1", {}, title), h("small", {}, deal));
    // A win's score is counted up in place, which a frame with the same figures must not disturb.
    if (isStale(this.figures, figures)) fill(this.figures, figures.map(figure));
    this.tokens.show(tokens);
    fill(this.notes, ...notes.map((note) => chip(note, words)));
    fill(this.message, message.text);
    this.message.dataset.tone = message.tone;
    fill(this.pause, h("b", {}, words.paused), " ", words.goOn);
    this.pause.hidden = !paused;
    this.scrubber.hidden = !replay;
    if (replay) {
      Object.assign(this.scrubber, { max: String(replay.length), ariaLabel: words.scrubber });
      if (!this.scrubber.matches(":active")) this.scrubber.value = String(replay.position);
    }
    Object.assign(this.mute, { ariaLabel: words.sound, title: words.sound, ariaPressed: String(hasSound) });
    fill(this.mute, h("svg", { viewBox: "0 0 24 24" }, h("path", { d: SPEAKER + (hasSound ? WAVES : CROSS) })));
    for (const [name, group] of Object.entries(this.groups)) {
      fill(group, buttons.filter((each) => each.group === name).map(button));
    }
  }
}

/** @param {Table["figures"][number]} figure */
function figure({ label, value }) {
  return h("div", {}, h("b", {}, value), " ", h("small", {}, label));
}

/** @param {Table["notes"][number]} note @param {Table["words"]} words */
function chip({ text, state }, words) {
  const isSettled = state === "met" || state === "missed";
  return h("li", { "data-state": state }, text, isSettled && h("span.sr-only", {}, `, ${words[state]}`));
}

/** @param {Table["buttons"][number]} button */
function button({ command, label, usable, place, key }) {
  const attributes = { "data-command": command, "aria-disabled": String(!usable), "data-spare": place === null };
  return h(
    "button.t-button",
    { ...attributes, "aria-keyshortcuts": key || false, style: { "--place": place ?? 0 } },
    label,
  );
}
