/** @import {Hop, Move, Position} from "../types.js" */
import { destination, jumped, landings } from "./paths.js";

/** @typedef {{text: string, from: number, hops: Hop[], move: Move}} Route One way to play a legal move. */

/**
 * What choosing a square comes to.
 * @typedef {{kind: "select", square: number | null}
 *   | {kind: "advance", route: Route, length: number}
 *   | {kind: "choice", routes: Route[]}
 *   | {kind: "hint", message: string, pieces: number[], rule?: string}
 *   | {kind: "immobile", rule: string}
 *   | {kind: "attempt", squares: number[]}} Verdict
 */

/** Narrows the server's list of routes as the player chooses squares. */
export class Picker {
  /** @type {number | null} The chosen piece's square before it moved. */
  from = null;
  /** @type {Hop[]} The hops already made. */
  hops = [];

  /** @param {Position} position */
  constructor(position) {
    this.position = position;
    /** @type {Route[]} */
    this.routes = position.legal.flatMap((move) => move.routes.map(({ move: text, hops }) => ({ text, from: move.from, hops, move })));
  }

  get begun() {
    return this.hops.length > 0;
  }

  /** Where the chosen piece stands now. */
  get at() {
    return this.from === null ? null : destination({ from: this.from, hops: this.hops });
  }

  /** The routes that fit what has been chosen so far. */
  get open() {
    return this.routes.filter((route) => route.from === this.from && this.hops.every((hop, i) => route.hops[i]?.to === hop.to));
  }

  /** The mover's pieces, but for the chosen one. */
  get own() {
    const { pieces, turn } = this.position;
    return pieces.filter(({ side, square }) => side === turn && square !== this.from).map(({ square }) => square);
  }

  /** The pieces that may be chosen. */
  get movable() {
    return this.begun ? [] : [...new Set(this.routes.map((route) => route.from))];
  }

  /** The pieces that may be chosen, when the moves on offer are jumps. */
  get jumpers() {
    return this.routes.some((route) => jumped(route).length > 0) ? this.movable : [];
  }

  /** The squares one hop on. */
  get targets() {
    return this.open.map((route) => route.hops[this.hops.length].to);
  }

  /**
   * Judges a chosen square, and changes nothing.
   * @param {number} square
   * @returns {Verdict}
   */
  judge(square) {
    const onward = this.#toward(square, this.open);
    if (onward) return onward;
    if (square === this.at) return { kind: "select", square: this.begun ? this.from : null };
    if (this.movable.includes(square)) return { kind: "select", square };
    if (this.own.includes(square)) return { kind: "immobile", rule: this.begun ? "capture_unfinished" : this.position.immobile[square] };
    if (this.from !== null) return { kind: "attempt", squares: [...landings({ from: this.from, hops: this.hops }), square] };

    const arriving = this.routes.filter((route) => route.hops[0].to === square || destination(route) === square);
    const pieces = [...new Set(arriving.map((route) => route.from))];
    if (pieces.length > 1) return { kind: "hint", message: "board.which_piece", pieces };
    return this.#toward(square, arriving) ?? { kind: "hint", message: "board.piece_first", pieces: this.movable, rule: "not_your_piece" };
  }

  /**
   * A hop on the way comes before a last square, so that any route can be played hop by hop.
   * @param {number} square
   * @param {Route[]} routes
   * @returns {Verdict | undefined}
   */
  #toward(square, routes) {
    const made = this.hops.length;
    const next = routes.find((route) => route.hops[made].to === square);
    if (next && next.hops.length > made + 1) return { kind: "advance", route: next, length: made + 1 };
    const ending = onePerMove(routes.filter((route) => destination(route) === square));
    if (ending.length > 1) return { kind: "choice", routes: ending };
    const route = next ?? ending.at(0);
    return route && { kind: "advance", route, length: route.hops.length };
  }
}

/**
 * Routes of one move end in the same position, so they are not worth a question.
 * @param {Route[]} routes
 */
export function onePerMove(routes) {
  const seen = new Set();
  return routes.filter(({ move }) => !seen.has(move) && seen.add(move));
}
