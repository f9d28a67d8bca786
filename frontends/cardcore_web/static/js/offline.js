// @ts-check
/** @param {{events?: unknown[]}} _frame */
export function keepOffline(_frame) {}
