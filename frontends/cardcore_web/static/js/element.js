// @ts-check
/**
 * <cardcore-table game="golf" deal="7">: one table in another page. It holds a frame of the site that this script
 * came from, and fires each event of the game as "cardcore-TYPE", with the event as its `detail`.
 */

const SITE = new URL("../index.html", import.meta.url); // some hosts refuse the address of a folder
const GAME_KEYS = ["game", "with", "deal", "daily", "winnable", "easy", "hard", "journey", "level"];
const STYLE = `
  :host { display: block; height: 32rem }
  :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; border: 0 }`;

/** @type {Set<CardcoreTable>} those that are in the page, in the order that they came */
const tables = new Set();

class CardcoreTable extends HTMLElement {
  static observedAttributes = [...GAME_KEYS, "lang", "hidden"];

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {Set<string>} the attributes that have been set since the frame was last told */
  #changed = new Set();
  /** @type {string | null} what the attributes asked for then */
  #asked = null;
  /** @type {string | null} the name under which this table's deal is stored, if the table chose it */
  #memory = null;
  #isReady = false;
  #hasEnded = false;

  constructor() {
    super();
    const style = new CSSStyleSheet();
    style.replaceSync(STYLE);
    this.#shadow.adoptedStyleSheets = [style];
  }

  connectedCallback() {
    tables.add(this);
    addEventListener("message", this.#hear);
    this.attributeChangedCallback("game");
  }

  disconnectedCallback() {
    tables.delete(this);
    removeEventListener("message", this.#hear);
    this.#frame?.remove();
    this.#frame = this.#asked = this.#memory = null;
    this.#isReady = false;
  }

  /** Attributes that are set together make one link. @param {string} name */
  attributeChangedCallback(name) {
    if (!this.#changed.size) queueMicrotask(() => this.#update());
    this.#changed.add(name);
  }

  /** Deals the cards that are on the table again, from the start. */
  restart() {
    this.#update();
    if (this.#isReady) this.#tell({ again: true });
    else if (this.isConnected) this.#open(true);
  }

  #update() {
    const changed = this.#changed;
    this.#changed = new Set();
    if (!this.isConnected || !changed.size) return;
    const isAskedAgain = this.#hasEnded && GAME_KEYS.some((key) => changed.has(key));
    if (isAskedAgain || this.#asked !== this.#wish()) this.#open(isAskedAgain && this.#asked === this.#wish());
    else if (changed.has("lang") && !this.#isReady) this.#open(false);
    else if (changed.has("lang")) this.#tell({ language: this.lang });
    if (changed.has("hidden") && this.hidden) this.#tell({ pause: true });
  }

  #wish() {
    const keys = GAME_KEYS.filter((key) => this.hasAttribute(key));
    return String(new URLSearchParams(keys.map((key) => [key, this.getAttribute(key) ?? ""])));
  }

  /** @param {boolean} isAfresh whether to leave an unfinished game alone */
  #open(isAfresh) {
    const link = new URLSearchParams(this.#linkFor(isAfresh));
    link.delete("lang");
    if (this.lang) link.set("lang", this.lang);
    this.#hasEnded = false;
    if (this.#isReady) this.#tell({ link: String(link) });
    else this.#load(`#table&${link}`);
    if (this.#frame) this.#frame.title = this.title || this.getAttribute("game") || "cardcore";
  }

  /**
   * Tables share the player's unfinished games. So a table that is not told its deal remembers which one is its own,
   * and never takes up that of another table in the page.
   * @param {boolean} isAfresh
   */
  #linkFor(isAfresh) {
    const wish = this.#wish();
    const twins = [...tables].filter((table) => table.#wish() === wish);
    const choosesDeal = !this.hasAttribute("deal") && !this.hasAttribute("daily");
    this.#asked = wish;
    this.#memory = choosesDeal ? `cardcore-table ${location.pathname} ${wish} ${this.id || twins.indexOf(this)}` : null;
    const remembered = isAfresh ? null : this.#recall();
    return remembered ?? (isAfresh || (choosesDeal && twins.length > 1) ? `${wish}&new` : wish);
  }

  /** A new frame each time, since a frame that changes its address adds to the page's history. @param {string} hash */
  #load(hash) {
    this.#frame = document.createElement("iframe");
    this.#frame.allow = "clipboard-write; web-share; autoplay";
    this.#frame.src = new URL(hash, SITE).href;
    this.#shadow.replaceChildren(this.#frame);
  }

  /** @param {object} order */
  #tell(order) {
    if (this.#isReady) this.#frame?.contentWindow?.postMessage({ cardcoreOrder: order }, SITE.origin);
  }

  #recall() {
    try {
      return this.#memory && localStorage.getItem(this.#memory);
    } catch {
      return null;
    }
  }

  /** @param {string} link */
  #remember(link) {
    const keys = new URLSearchParams(link);
    this.#hasEnded = keys.has("ended");
    try {
      if (this.#memory && keys.has("deal") && !this.#hasEnded) localStorage.setItem(this.#memory, link);
      else if (this.#memory) localStorage.removeItem(this.#memory);
    } catch {
      return; // where the browser stores nothing, there is no game to come back to either
    }
  }

  /** @param {MessageEvent} message */
  #hear = ({ source, origin, data }) => {
    if (source !== this.#frame?.contentWindow || origin !== SITE.origin) return;
    if (typeof data?.cardcoreLink === "string") this.#remember(data.cardcoreLink);
    if (!data?.cardcore) return;
    if (data.cardcore.type === "ready") this.#isReady = true;
    if (data.cardcore.type === "error") {
      this.#remember("");
      this.#memory = null; // the game that stays on the table is not the one that was asked for
    }
    this.dispatchEvent(new CustomEvent(`cardcore-${data.cardcore.type}`, { detail: data.cardcore, bubbles: true }));
  };
}

if (!customElements.get("cardcore-table")) customElements.define("cardcore-table", CardcoreTable);
