// @ts-check
/** Clicks, typing and keys on a page, passed on as messages. */

import { ARROWS, neighbour } from "./steering.js";

/** @typedef {import("./types.js").Page} Page */

const LINE = 60; // pixels that an arrow key scrolls

/** @param {HTMLElement} root @param {() => Page | null} shown @param {import("../engine.js").Send} send */
export function listen(root, shown, send) {
  const searchField = () => /** @type {HTMLInputElement | null} */ (root.querySelector("[type=search]"));
  const stops = () => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-item]")]);
  const likeliest = () => stops().find((each) => each.dataset.item === shown()?.focus);

  /** @param {string | undefined} item its id @param {Record<string, unknown>} [more] */
  const choose = (item, more) => send({ to: "page", page: shown()?.id, item, ...more });

  /** The field shows the flow's value again, which the answer will bring up to date. @param {HTMLInputElement} field */
  function submit(field) {
    const text = field.value;
    const isChanged = text !== field.defaultValue;
    field.form?.reset();
    if (isChanged) choose(field.dataset.item, { text });
  }

  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return;
    const { item, step, family, text } = button.dataset;
    if (family) {
      const section = document.getElementById(family);
      section?.scrollIntoView({ block: "start" });
      section?.querySelector("button")?.focus({ preventScroll: true });
    } else if (step) {
      choose(button.dataset.for, { step: Number(step) });
    } else if (text) {
      choose(button.dataset.for, { text });
    } else if (item) {
      choose(item);
    }
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const field = /** @type {Element} */ (event.target).querySelector("input");
    if (field?.type === "search") send({ key: "enter" });
    else if (field) submit(field);
    if (matchMedia("(pointer: coarse)").matches) field?.blur(); // puts the keyboard away
  });

  // A changed value counts once the field is left. An empty field starts something, and waits for Enter.
  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.defaultValue) submit(target);
  });

  root.addEventListener("input", ({ target }) => {
    if (target === searchField()) send({ to: "page", search: searchField()?.value });
  });

  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type !== "search" && !shown()?.typed) target.select();
  });

  /** @param {KeyboardEvent} event @param {HTMLElement | null} active */
  function steer(event, active) {
    const [across, down] = ARROWS[event.key];
    const scroll = root.querySelector(".scroll");
    if (across && active instanceof HTMLInputElement) return;
    event.preventDefault();
    if (across && active?.closest("[data-steps]")) choose(active.dataset.item, { step: across });
    else if (down && scroll && !scroll.querySelector("[data-item]")) scroll.scrollBy(0, down * LINE);
    else if (active?.dataset.item) neighbour(stops(), active, event.key)?.focus();
    else (likeliest() ?? stops()[0])?.focus();
  }

  /** @param {HTMLElement | null} active */
  function cancel(active) {
    const search = searchField();
    if (search) {
      search.value = "";
      send({ to: "page", search: "" });
    } else if (active instanceof HTMLInputElement && active.value !== active.defaultValue && !shown()?.typed) {
      active.form?.reset();
    } else {
      if (active instanceof HTMLInputElement) active.form?.reset();
      send({ key: "escape" });
    }
  }

  /** @param {KeyboardEvent} event */
  return function press(event) {
    const { key } = event;
    const focused = document.activeElement;
    const active = focused instanceof HTMLElement && root.contains(focused) ? focused : null;
    const search = searchField();
    const isCharacter = key.length === 1 && key !== " ";
    const mayRepeat =
      active instanceof HTMLInputElement ? key !== "Enter" && key !== "Escape" : /^(Tab|Page)/.test(key);
    if (key in ARROWS) {
      steer(event, active);
    } else if (event.repeat && !mayRepeat) {
      event.preventDefault(); // a held key must not run on through the pages
    } else if (key === "Escape") {
      event.preventDefault();
      cancel(active);
    } else if (active instanceof HTMLInputElement) {
      // The field takes it.
    } else if (search && (isCharacter || key === "Backspace")) {
      if (key === "/") event.preventDefault();
      search.focus();
    } else if (search && (key === "Home" || key === "End")) {
      event.preventDefault();
      stops()
        .filter((each) => each.closest(".scroll"))
        .at(key === "Home" ? 0 : -1)
        ?.focus();
    } else if (key === "Enter" && !active?.matches("button")) {
      event.preventDefault();
      likeliest()?.click();
    } else if (isCharacter || key === "Backspace") {
      send({ key: isCharacter ? key : "backspace" });
    }
  };
}
