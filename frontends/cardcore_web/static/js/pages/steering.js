// @ts-check
/** Which element an arrow key leads to, by where the elements are drawn. */

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Left and right go on in the elements' order. Up and down go to the nearest that way, and round the page's ends.
 * What scrolls is gone through before what stands round it.
 * @param {HTMLElement[]} elements
 * @param {HTMLElement} current
 * @param {string} key
 */
export function neighbour(elements, current, key) {
  const [across, down] = ARROWS[key];
  const next = elements.at((elements.indexOf(current) + across + down) % elements.length);
  if (across) return next;
  const here = current.getBoundingClientRect();
  const area = current.closest(".scroll");
  let best;
  let least = Infinity;
  for (const element of elements.filter((each) => each.closest(".scroll") === area)) {
    const rect = element.getBoundingClientRect();
    const ahead = ((rect.top + rect.bottom - here.top - here.bottom) / 2) * down;
    const aside = Math.max(0, rect.left - here.right, here.left - rect.right);
    const distance = ahead + aside / (current.matches(".stop") ? 0.5 : 8) + Math.abs(rect.left - here.left) / 1000;
    if (ahead > Math.min(here.height, rect.height) / 2 && distance < least) [best, least] = [element, distance];
  }
  if (best) return best;
  const beyond = elements.filter((each) => each.closest(".scroll") !== area);
  const pool = beyond.length ? beyond : elements;
  return pool.find((each) => each.matches("[aria-current=step]")) ?? pool.at(down > 0 ? 0 : -1);
}
