/** @import {Diagram} from "./diagram.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Side} from "../types.js" */
import { destination } from "./paths.js";
import { onePerMove } from "./picker.js";

/** A move chosen ahead of the player's turn. It is two squares, to be looked for among the legal moves when they come. */
export class Plan {
  /** @type {number | null} */
  from = null;
  /** @type {number | null} */
  to = null;
  /** @type {Side | undefined} Whose pieces may be chosen now. */
  side;
  #diagram;

  /** @param {Diagram} diagram */
  constructor(diagram) {
    this.#diagram = diagram;
  }

  /** @param {number} square */
  owns(square) {
    return this.side !== undefined && this.#diagram.pieceAt(square)?.side === this.side;
  }

  /** @param {number | null} square null for a light one */
  choose(square) {
    const { from, to } = this;
    this.clear();
    if (square === null || (square === from && to === null)) return;
    if (this.owns(square)) this.from = square;
    else if (from !== null && to === null) [this.from, this.to] = [from, square];
  }

  clear() {
    this.from = this.to = null;
  }

  /**
   * The one legal move that the squares fit, by its end or else by its first hop.
   * @param {Picker} picker
   */
  routeIn({ routes }) {
    const own = routes.filter((route) => route.from === this.from);
    const ending = own.filter((route) => destination(route) === this.to);
    const fitting = onePerMove(ending.length > 0 ? ending : own.filter((route) => route.hops[0].to === this.to));
    return fitting.length === 1 ? fitting[0] : undefined;
  }
}
