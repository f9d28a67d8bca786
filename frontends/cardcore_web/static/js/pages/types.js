// @ts-check
/** What bridge/page_data.py sends. cardcore/flow/pages/page.py explains the fields. */

/**
 * @typedef {object} Item
 * @property {number} index
 * @property {string} label
 * @property {string} [value]
 * @property {string} [key]
 * @property {boolean} [act]
 * @property {boolean} [adjust]
 * @property {boolean} [enter]
 * @property {boolean} [is_main]
 * @property {boolean} [is_quiet]
 * @property {boolean} [is_finding]
 * @property {boolean} [is_next]
 * @property {boolean} [done]
 * @property {string} [emblem]
 * @property {string} [picture]
 * @property {number} [number]
 * @property {string} [group]
 * @property {[number, number]} [stars]
 * @property {[number, number]} [place]
 * @property {string} [tile]
 * @property {number} [depth]
 */

/** @typedef {[number, "won" | "lost" | null, boolean]} Day its number, its outcome, and whether it is today */
/** @typedef {{layout: any, value: string}} TileNews */
/** @typedef {{name: string, picture: string, sign: string, text: string}} LegendLine */

/**
 * @typedef {object} Page
 * @property {number} serial grows when the page must be drawn again
 * @property {"list" | "gallery" | "result" | "map"} kind
 * @property {string} title
 * @property {string} game
 * @property {Item[]} items
 * @property {number} focus
 * @property {string | null} typed
 * @property {string | null} search
 * @property {string[]} paragraphs
 * @property {number} small_print
 * @property {boolean} is_help
 * @property {boolean} has_lesson
 * @property {LegendLine[]} legend
 * @property {[string, string][]} notes
 * @property {string[]} heading
 * @property {string[][]} rows
 * @property {number[]} row_losses
 * @property {number[]} chart
 * @property {number[]} chart_losses
 * @property {string} chart_caption
 * @property {[string, string]} chart_key
 * @property {[string, string[], (Day | null)[][]] | null} calendar
 * @property {[number, string, number, boolean][]} leaders
 * @property {string} leaders_caption
 * @property {[number, number] | null} stars
 * @property {boolean} celebrates
 * @property {boolean} is_won
 * @property {string} picture
 * @property {[string, [number, number]][]} captions
 * @property {any} layout
 * @property {Record<string, string>} words
 * @property {Record<string, TileNews>} [tiles]
 * @property {number} [asked] the request that `tiles` answers
 * @property {string} [clipboard]
 */

/** @typedef {(message: Record<string, unknown>) => void} Send */

export {};
