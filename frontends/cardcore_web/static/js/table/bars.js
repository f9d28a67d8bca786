// @ts-check
// What stands round the cards: the title, figures, notes, message, buttons, scrubber and the sign of a pause.

import { isStale, make, shape } from "./elements.js";

/** @typedef {import("./frame.js").Table} Table */

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5Z";
const WAVES = "M15 9a4 4 0 0 1 0 6M17.5 6a8 8 0 0 1 0 12";
const CROSS = "M15.5 9.5l5 5m0-5-5 5";

export class Bars {
  /** @param {import("./frame.js").Send} send */
  constructor(send) {
    this.send = send;
    this.heading = make("div", "t-heading");
    this.figures = make("div", "t-figures");
    this.notes = make("ul", "t-notes");
    this.message = make("p", "t-message");
    this.groups = { exits: make("div", "t-exits"), play: make("div", "t-play"), offers: make("div", "t-offers") };
    this.mute = make("button", "t-button t-mute");
    this.mute.addEventListener("click", () => send({ to: "table", do: "sound" }));
    this.scrubber = Object.assign(make("input", "t-scrubber"), { type: "range", min: "0" });
    this.scrubber.addEventListener("input", () =>
      send({ to: "table", do: "seek", position: this.scrubber.valueAsNumber }),
    );
    this.scrubber.addEventListener("keydown", (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation(); // or the replay would take the step too
    });
    this.pause = make("button", "t-pause");
    this.pause.addEventListener("click", () => send({ command: "pause" }));
    const { exits, play, offers } = this.groups;
    const buttons = make("div", "t-buttons", play, make("div", "t-leaving", exits, this.mute));
    this.above = [this.heading, this.figures, this.notes];
    this.below = [make("div", "t-words", make("div", "t-said", this.message, offers)), this.scrubber, buttons];
  }

  /** @param {Table} table @param {boolean} hasSound */
  show(table, hasSound) {
    const { title, deal, figures, notes, message, words, replay } = table;
    if (isStale(this.heading, [title, deal]))
      this.heading.replaceChildren(make("h1", "", title), make("small", "", deal));
    if (isStale(this.figures, figures)) {
      const parts = figures.map(({ label, value }) =>
        make("div", "", make("b", "", value), " ", make("small", "", label)),
      );
      this.figures.replaceChildren(...parts);
    }
    if (isStale(this.notes, notes)) this.notes.replaceChildren(...notes.map((note) => chip(note, words)));
    if (isStale(this.message, message)) {
      this.message.textContent = message.text;
      this.message.dataset.tone = message.tone;
    }
    if (isStale(this.pause, words.paused)) this.pause.replaceChildren(make("b", "", words.paused), " ", words.goOn);
    this.pause.hidden = !table.paused;
    this.scrubber.hidden = !replay;
    if (replay) {
      Object.assign(this.scrubber, { max: String(replay.length), ariaLabel: words.scrubber });
      if (!this.scrubber.matches(":active")) this.scrubber.value = String(replay.position);
    }
    if (isStale(this.mute, [hasSound, words.sound])) {
      Object.assign(this.mute, { ariaLabel: words.sound, title: words.sound, ariaPressed: String(hasSound) });
      this.mute.replaceChildren(
        shape("svg", { viewBox: "0 0 24 24" }, shape("path", { d: SPEAKER + (hasSound ? WAVES : CROSS) })),
      );
    }
    for (const [name, group] of Object.entries(this.groups)) {
      this.showButtons(
        group,
        table.buttons.filter((button) => button.group === name),
      );
    }
  }

  /** Buttons are kept and renamed, so that one keeps the focus, and a press that spans two frames counts.
   * @param {HTMLElement} group @param {import("./frame.js").Button[]} buttons */
  showButtons(group, buttons) {
    if (!isStale(group, buttons)) return;
    while (group.children.length > buttons.length) group.lastChild?.remove();
    buttons.forEach(({ command, label, usable }, index) => {
      const button = group.querySelectorAll("button")[index] ?? group.appendChild(make("button", "t-button"));
      button.textContent = label;
      button.dataset.command = command;
      button.ariaDisabled = String(!usable);
      button.onclick = usable ? () => this.send({ command }) : null;
    });
  }
}

/** @param {Table["notes"][number]} note @param {Table["words"]} words */
function chip({ text, state }, words) {
  const element = make("li", "", text);
  element.dataset.state = state;
  if (state === "met" || state === "missed") element.append(make("span", "t-spoken", `, ${words[state]}`));
  return element;
}
