// @ts-check
// The cards as elements. Each lies where the frame says, and is animated there from where it was.

import { h, isStale } from "../dom.js";
import { isStill } from "../looks.js";
import { cardDrawing } from "./art.js";
import { corner, put } from "./stage.js";

/**
 * @typedef {import("./stage.js").Pile} Pile
 * @typedef {import("./stage.js").Card} Card
 * @typedef {import("./stage.js").Box} Box
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {Record<string, string>} Words
 * @typedef {{element: HTMLElement, card: Card | null, pile: string, box: Box | null, layer: number}} Sprite
 * @typedef {{group: HTMLElement, slot: HTMLElement, sprites: Sprite[], isLaidOpen?: boolean}} Stack
 */

const FLIGHT = 260; // milliseconds
const DEAL = 420; // from the first card's start to the last one's
const FINISH = 1100; // likewise, for several moves at once
const LAYERS = 10_000; // for each pile, so that a move changes the layer of no other card
const ALOFT = 200_000_000; // the layer of cards in flight

export class Cards {
  element = h("div.t-cards");
  /** @type {Map<string, Stack>} */
  stacks = new Map();

  clear() {
    this.stacks.clear();
    this.element.replaceChildren();
  }

  /** @param {Stage} stage @param {"move" | "deal" | "none"} motion */
  show({ table, geometry }, motion) {
    const matched = this.match(table.piles);
    const total = matched.flat().length;
    const order = table.news.order;
    let dealt = 0;
    table.piles.forEach((pile, number) => {
      const stack = this.stackOf(pile);
      stack.sprites = matched[number];
      stack.isLaidOpen = pile.isLaidOpen;
      this.showSlot(stack.slot, pile, table.words);
      stack.sprites.forEach((sprite, index) => {
        const [before, layer] = [{ ...sprite }, number * LAYERS + index + 1];
        Object.assign(sprite, { card: pile.cards[index], pile: pile.name, box: pile.boxes[index], layer });
        if (stack.group.children[index + 1] !== sprite.element) stack.group.children[index].after(sprite.element);
        this.dress(sprite, pile, index, table.words);
        if (motion === "deal" && pile.role !== "stock") {
          travel(sprite, { ...before, box: geometry.dealer }, (DEAL * dealt++) / total);
        } else if (motion === "move") {
          const turn = before.pile === pile.name ? 0 : Math.max(0, order.lastIndexOf(sprite.card?.id ?? -1));
          travel(sprite, before, turn * Math.min(90, FINISH / (order.length || 1)));
        }
      });
    });
  }

  /** Face-down cards have no identity. So a face keeps its element, then a place does, and what is left over
   * has moved. @param {Pile[]} piles @returns {Sprite[][]} */
  match(piles) {
    const free = new Set([...this.stacks.values()].flatMap((stack) => [...stack.sprites].reverse()));
    const faces = new Map([...free].map((sprite) => [sprite.card?.id, sprite]));
    const take = (/** @type {Sprite | null | undefined} */ sprite) => (sprite && free.delete(sprite) ? sprite : null);
    const byFace = piles.map((pile) => pile.cards.map((card) => take(card && faces.get(card.id))));
    const byPlace = piles.map((pile, number) =>
      pile.cards.map((card, index) => {
        const there = this.stacks.get(pile.name)?.sprites[index];
        return byFace[number][index] ?? take(card && there?.card ? null : there);
      }),
    );
    const matched = piles.map((pile, number) =>
      pile.cards.map((card, index) => {
        return byPlace[number][index] ?? take([...free].find((sprite) => !(card && sprite.card))) ?? newSprite();
      }),
    );
    for (const sprite of free) this.dismiss(sprite.element);
    return matched;
  }

  /** For a card that has left the table. @param {HTMLElement} element */
  dismiss(element) {
    element.inert = true;
    element.removeAttribute("data-pile");
    this.element.append(element);
    element.animate({ opacity: 0, scale: 1.2 }, isStill() ? 0 : FLIGHT).onfinish = () => element.remove();
  }

  /** @param {Pile} pile */
  stackOf(pile) {
    let stack = this.stacks.get(pile.name);
    if (!stack) {
      const slot = h("div.t-slot", { role: "button", tabindex: -1, "data-pile": pile.name });
      stack = { group: h("div", {}, slot), slot, sprites: [] };
      this.stacks.set(pile.name, stack);
      this.element.append(stack.group);
    }
    return stack;
  }

  /** @param {HTMLElement} slot @param {Pile} pile @param {Words} words */
  showSlot(slot, pile, words) {
    const [box, isEmpty] = [pile.place, !pile.cards.length];
    if (!isStale(slot, [box, isEmpty && pile])) return;
    put(slot, box);
    slot.hidden = !pile.slot;
    slot.classList.toggle("t-shut", Boolean(pile.shut));
    slot.classList.toggle("t-again", Boolean(pile.again));
    slot.ariaHidden = String(!isEmpty);
    slot.ariaLabel = [pile.title, words.empty, pile.action, pile.key?.words].filter(Boolean).join(", ");
    slot.ariaKeyShortcuts = pile.key?.name ?? null;
    slot.replaceChildren();
    // Only a game's own action needs words.
    if (isEmpty && !pile.shut) slot.append(pile.sign ? cardDrawing(pile.sign) : h("span.t-action", {}, pile.action));
  }

  /** @param {Sprite} sprite @param {Pile} pile @param {number} index @param {Words} words */
  dress({ element, card, layer }, pile, index, words) {
    const [box, next, marks] = [pile.boxes[index], pile.boxes[index + 1], pile.marks?.[index] ?? []];
    const isBuried = Boolean(next) && (!pile.fan || (next.x === box.x && next.y === box.y));
    const count = !next && !pile.fan && index ? `(${index + 1})` : "";
    element.style.zIndex = String(layer);
    put(element, box);
    const drawing = pile.drawings[index];
    const key = pile.cardKeys?.[index] ?? (next ? undefined : pile.key);
    if (!isStale(element, [key, card, pile.name, index, isBuried, count, marks, pile.covered, drawing])) return;
    element.className = "t-card";
    element.classList.toggle("t-flat", index > 0 && (isBuried || !pile.fan));
    Object.assign(element.dataset, { pile: pile.name, index, back: pile.back });
    const names = [card?.name ?? words.faceDown, ...marks, `${pile.title} ${count}`.trim()];
    element.ariaLabel = [...names, pile.covered && words.covered, key?.words].filter(Boolean).join(", ");
    element.ariaKeyShortcuts = key?.name ?? null;
    element.ariaHidden = String(isBuried);
    element.replaceChildren(cardDrawing(drawing));
  }

  /** @param {import("./stage.js").Table["dimmed"]} dimmed */
  dim(dimmed) {
    for (const [pile, { sprites }] of this.stacks) {
      const indices = Object.hasOwn(dimmed, pile) ? dimmed[pile] : [];
      for (const [index, { element }] of sprites.entries())
        element.toggleAttribute("data-dimmed", indices.includes(index));
    }
  }

  /** What stands for a pile: its top card, or its place. An `index` names another card.
   * @param {string} pile @param {number | null} [index] */
  topOf(pile, index) {
    const stack = this.stacks.get(pile);
    return stack?.sprites.at(index ?? -1)?.element ?? stack?.slot;
  }

  /** The cards that a grip at `index` takes. @param {string} pile @param {number} index */
  gripped(pile, index) {
    const stack = this.stacks.get(pile);
    return stack?.sprites.slice(index, stack.isLaidOpen ? index + 1 : undefined) ?? [];
  }

  /** Draws the gripped cards under the pointer.
   * @param {string} pile @param {number} index @param {import("./stage.js").Point} shift */
  hold(pile, index, shift) {
    for (const { element, box, layer } of this.gripped(pile, index)) {
      if (!box) continue;
      for (const animation of element.getAnimations()) animation.finish();
      element.style.translate = corner({ ...box, x: box.x + shift.x, y: box.y + shift.y });
      element.style.zIndex = String(ALOFT + layer);
      element.classList.add("t-held");
    }
  }

  /** Sends held cards back, unless a frame has put them elsewhere. @param {boolean} atOnce */
  letGo(atOnce) {
    for (const { element, box, layer } of [...this.stacks.values()].flatMap((stack) => stack.sprites)) {
      if (!box || !element.classList.contains("t-held")) continue;
      const translate = [element.style.translate, corner(box)];
      element.classList.remove("t-held");
      Object.assign(element.style, { translate: corner(box), zIndex: layer });
      if (!atOnce)
        element.animate({ translate, zIndex: [ALOFT + layer, ALOFT + layer] }, { duration: 160, easing: "ease-out" });
    }
  }

  /** Held cards that were played fly on from where they were dropped.
   * @param {string} pile @param {number} index @param {import("./stage.js").Point} shift */
  noteDrop(pile, index, shift) {
    for (const sprite of this.gripped(pile, index)) {
      if (sprite.box) sprite.box = { ...sprite.box, x: sprite.box.x + shift.x, y: sprite.box.y + shift.y };
    }
  }

  /** @param {string} pile @param {number | null} [index] */
  shake(pile, index) {
    const transform = [0, -0.09, 0.08, -0.06, 0.03, 0].map((shift) => `translateX(${shift}em)`);
    this.topOf(pile, index)?.animate({ transform }, 320);
  }
}

/** @returns {Sprite} */
function newSprite() {
  const element = h("div.t-card", { role: "button", tabindex: -1 });
  return { element, card: null, pile: "", box: null, layer: 0 };
}

/** @param {Sprite} sprite @param {Sprite} before @param {number} delay */
function travel({ element, box, card, pile, layer }, before, delay) {
  if (!box) return;
  if (!before.box) {
    element.animate({ opacity: [0, 1], scale: [1.3, 1] }, FLIGHT);
    return;
  }
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: FLIGHT, delay, fill: "backwards" };
  if (corner(before.box) !== corner(box)) {
    const from = {
      translate: corner(before.box),
      rotate: `${before.box.angle}deg`,
      transform: `scale(${before.box.unit / box.unit})`,
    };
    element.animate([{ ...from, offset: 0 }], { ...timing, easing: "cubic-bezier(.2,.7,.3,1)" });
    const aloft = ALOFT + layer;
    if (pile !== before.pile)
      element.animate([{ zIndex: before.layer }, { zIndex: aloft, offset: 0.001 }, { zIndex: aloft }], timing);
  }
  if (card && !before.card) {
    element.animate({ scale: ["1 1", "0 1.06", "1 1"] }, timing);
    // A real element, since animating a pseudo-element makes the browser work out all styles there and then.
    const back = element.appendChild(cardDrawing(Number(element.dataset.back)));
    back.classList.add("t-flip");
    back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing).onfinish = () => back.remove();
  } else if (before.card && !card) {
    element.animate({ scale: ["0 1.06", "1 1"] }, timing);
  }
}
