// The player's results, which this browser keeps, and the choice of the next puzzle.

/** @import {Book, Entry} from "./types.js" */
import { recall, remember } from "../preferences.js";

/**
 * @typedef {object} Progress in one variant
 * @property {number} rating
 * @property {Record<string, "solved" | "failed" | "skipped">} results the first at each puzzle
 */

/** A newcomer starts among the one-movers, and a strong player leaves them in a few puzzles. */
const firstRating = 550;
const firstStride = 300;
const settledStride = 32;
/** Puzzles are aimed this far below the rating, so that about three in five are solved. */
const ease = 70;
/** The next puzzle is one of so many nearest the aim. */
const shortlist = 12;

/**
 * @param {string} variant
 * @returns {Progress}
 */
export function progressIn(variant) {
  return recall(`puzzles.${variant}`, { rating: firstRating, results: {} });
}

/**
 * Records the first result at a puzzle, and moves the rating as in Elo's system.
 * @param {string} variant
 * @param {Entry} puzzle
 * @param {Progress["results"][string]} result
 * @returns {number} the change of rating
 */
export function record(variant, puzzle, result) {
  const { rating, results } = progressIn(variant);
  if (puzzle.id in results) return 0;
  const rated = Object.values(results).filter((earlier) => earlier !== "skipped").length;
  const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
  const stride = Math.max(settledStride, firstStride / (1 + rated / 8));
  const change = result === "skipped" ? 0 : Math.round(stride * (Number(result === "solved") - expected));
  remember(`puzzles.${variant}`, { rating: rating + change, results: { ...results, [puzzle.id]: result } });
  return change;
}

/**
 * Picks an unseen puzzle that fits the player. Today's is left for its own page.
 * @param {Book} book
 * @param {string} [theme]
 * @returns {Entry | undefined}
 */
export function nextPuzzle({ variant, daily, puzzles }, theme) {
  const { rating, results } = progressIn(variant);
  const distance = (/** @type {Entry} */ puzzle) => Math.abs(puzzle.rating - (rating - ease));
  const nearest = puzzles
    .filter(({ id, themes }) => !(id in results) && id !== daily && (!theme || themes.includes(theme)))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, shortlist);
  return nearest[Math.floor(Math.random() * nearest.length)];
}

/**
 * @param {string} variant
 * @returns {string[]} the names of the endings that the player has won or held
 */
export function endingsDone(variant) {
  return recall(`endgames.${variant}`, []);
}

/**
 * @param {string} variant
 * @param {string} name
 */
export function markEndingDone(variant, name) {
  remember(`endgames.${variant}`, [...new Set([...endingsDone(variant), name])]);
}
