// @ts-check
/** What bridge/page_data.py sends. cardcore/present/blocks.py and page.py explain the fields. */

/**
 * @typedef {{
 *   id: string, label: string, value?: string, role?: "main" | "usual" | "quiet", key?: string,
 *   act?: boolean, adjust?: boolean, enter?: boolean, done?: boolean, picture?: string, depth?: number,
 *   number?: number, stars?: [number, number], chapter?: string, is_next?: boolean,
 *   note?: string, is_out_of_reach?: boolean,
 * }} Item
 * @typedef {{
 *   kind: string, area: string, items: Item[], scores: number[], scale: number[], weeks: any[][], [field: string]: any,
 * }} Block `kind` is the name of its class, whose fields it has
 * @typedef {{layout: any, value: string}} TileNews
 */

/**
 * @typedef {object} Page
 * @property {number} serial grows when the page must be drawn again
 * @property {string} id
 * @property {"list" | "gallery" | "result" | "map"} kind
 * @property {string} title
 * @property {Block[]} blocks
 * @property {string} focus an item's id
 * @property {string | null} typed
 * @property {string | null} search
 * @property {boolean} is_won
 * @property {boolean} is_dense
 * @property {boolean} shows_scenery
 * @property {any} layout
 * @property {Record<string, string>} words
 * @property {Record<string, TileNews>} [tiles]
 * @property {number} [asked] the request that `tiles` answers
 * @property {string} [clipboard]
 */

export {};
