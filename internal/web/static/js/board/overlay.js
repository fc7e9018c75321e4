/** @import {Layout} from "../types.js" */
/** @import {Board} from "./board.js" */
/** @import {Path} from "./paths.js" */
import { find, svg } from "../dom.js";
import { outline } from "./arrows.js";
import { landings } from "./paths.js";

/** Advice drawn over a board. It stays while the player picks up pieces, and turns with the board. */
export class Overlay {
  #layer;
  #squares;

  /**
   * @param {Board} board
   * @param {Layout} layout
   */
  constructor(board, { size, squares }) {
    this.#squares = squares;
    this.#layer = svg("svg", { class: "overlay", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
    find(".field-of-play", HTMLElement, board.element).append(this.#layer);
  }

  clear() {
    this.#layer.replaceChildren();
  }

  /**
   * @param {Path} path
   * @param {"best" | "other" | "bad"} tone
   */
  arrow(path, tone) {
    const d = outline(landings(path).map((square) => this.#centre(square)));
    this.#layer.prepend(svg("g", { "data-tone": tone }, svg("path", { d, class: "casing" }), svg("path", { d })));
  }

  /** @param {number} square */
  ring(square) {
    const { x, y } = this.#centre(square);
    this.#layer.append(svg("circle", { class: "ring", "data-tone": "best", cx: x, cy: y, r: 0.47 }));
  }

  /**
   * Puts a sign in the corner of a square.
   * @param {number} square
   * @param {string} judgement which gives its colour
   * @param {string} sign
   */
  badge(square, judgement, sign) {
    const { x, y } = this.#centre(square);
    const corner = { x: x + 0.3, y: y - 0.3 };
    const badge = svg("g", { class: "badge", "data-judgement": judgement }, svg("circle", { cx: corner.x, cy: corner.y, r: 0.25 }), svg("text", corner, sign));
    badge.style.transformOrigin = `${x}px ${y}px`;
    this.#layer.append(badge);
  }

  /** @param {number} square */
  #centre(square) {
    const { row, col } = this.#squares[square - 1];
    return { x: col + 0.5, y: row + 0.5 };
  }
}
