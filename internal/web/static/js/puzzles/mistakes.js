// The player's own mistakes, which this browser keeps to offer as puzzles.

import { recall, remember } from "../preferences.js";

/**
 * @typedef {object} Mistake
 * @property {string} variant
 * @property {string} fen the position before it
 * @property {string} played
 * @property {string} best
 * @property {string[]} line best play, starting with `best`
 * @property {string} source a link to the review that found it
 */

/** @typedef {Mistake & {mended?: boolean}} Kept */

const mostKept = 300;

/** @returns {Kept[]} the newest first */
function kept() {
  return recall("puzzles.mistakes", []);
}

/**
 * @param {Mistake} a
 * @param {Mistake} b
 */
function same(a, b) {
  return a.variant === b.variant && a.fen === b.fen;
}

/**
 * Keeps a mistake, once however often its game is reviewed.
 * @param {Mistake} mistake
 */
export function keepMistake(mistake) {
  const all = kept();
  if (!all.some((other) => same(other, mistake))) remember("puzzles.mistakes", [mistake, ...all].slice(0, mostKept));
}

/**
 * The mistakes still to be put right, in the order to offer them.
 * @param {string} variant
 */
export function openMistakes(variant) {
  return kept().filter((mistake) => mistake.variant === variant && !mistake.mended);
}

/**
 * Retires a mistake that was put right unaided, and sends any other to the back of the queue.
 * @param {Mistake} mistake
 * @param {boolean} mended
 */
export function settleMistake(mistake, mended) {
  remember("puzzles.mistakes", [...kept().filter((other) => !same(other, mistake)), { ...mistake, mended }]);
}
