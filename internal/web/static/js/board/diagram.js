/** @import {Hop, Layout, Piece, Side} from "../types.js" */
import { html } from "../dom.js";
import { animate } from "./motion.js";

/** Draws squares and pieces, and moves the pieces. It takes no input. */
export class Diagram {
  /** The area inside the frame. */
  field = html("div", { class: "field-of-play" });
  element = html("div", { class: "board" }, this.field);
  /** Holds the dark squares, row by row as they are seen. */
  grid = html("div");
  /** @type {Map<number, HTMLElement>} */
  cells = new Map();
  /** @type {Map<number, HTMLElement>} */
  #pieces = new Map();
  /** In the order of the squares. They lie apart from the cells, which are restyled at each tap. */
  #names;
  #flipped = false;

  /**
   * @param {Layout} layout
   * @param {Piece[]} [pieces]
   * @param {boolean} [flipped] whether Black is at the bottom
   */
  constructor(layout, pieces = [], flipped = false) {
    this.layout = layout;
    this.element.style.setProperty("--size", String(layout.size));
    for (const { number } of layout.squares) this.cells.set(number, html("div", { class: "square", "data-square": String(number) }));
    this.#names = layout.squares.map(({ name }) => html("span", {}, name));
    this.field.append(this.grid, html("div", { class: "square-names", "aria-hidden": "true" }, ...this.#names));
    this.flipped = flipped;
    this.show(pieces);
  }

  get flipped() {
    return this.#flipped;
  }

  set flipped(flipped) {
    this.#flipped = flipped;
    this.element.classList.toggle("flipped", flipped);
    const cells = [...this.cells];
    if (flipped) cells.reverse();
    if (!this.grid.hasChildNodes()) this.grid.append(...Array.from({ length: this.layout.size }, () => html("div")));
    for (const [square, cell] of cells) this.grid.children[this.point(square).y].append(cell);
    for (const [square, element] of [...cells, ...this.#pieces]) this.#place(element, square);
    this.#names.forEach((name, i) => this.#place(name, i + 1));
  }

  /** @param {number} square */
  name(square) {
    return this.layout.squares[square - 1].name;
  }

  /** @param {number} square */
  point(square) {
    return pointOf(this.layout, square, this.#flipped);
  }

  /**
   * What is drawn on a square.
   * @param {number} square
   */
  pieceAt(square) {
    const piece = this.#pieces.get(square);
    return piece && { side: /** @type {Side} */ (piece.dataset.side), king: piece.hasAttribute("data-king"), taken: piece.classList.contains("taken") };
  }

  /** @param {Piece[]} pieces */
  show(pieces) {
    for (const piece of this.#pieces.values()) piece.remove();
    this.#pieces.clear();
    for (const piece of pieces) this.#pieces.set(piece.square, drawPiece(piece, this.point(piece.square)));
    this.field.append(...this.#pieces.values());
  }

  /**
   * Carries a piece along one hop, from wherever a drag has left it.
   * @param {number} from
   * @param {Hop} hop
   */
  async hop(from, { to, over, crowned }) {
    const piece = this.#pieces.get(from);
    if (!piece) return;
    this.#pieces.delete(from);
    this.#pieces.set(to, piece);
    await this.#glide(piece, to, over !== undefined);
    if (over !== undefined) {
      this.#pieces.get(over)?.classList.add("taken");
      if (this.layout.capturedLeaveAtOnce) this.clearTaken();
    }
    if (crowned) {
      piece.toggleAttribute("data-king", true);
      animate(piece, { scale: [1, 1.4, 1], filter: ["none", "drop-shadow(0 0 14px #ffe9a3)", "none"] }, 520);
    }
  }

  /** Takes the jumped pieces off the board. */
  clearTaken() {
    for (const [square, piece] of this.#pieces) {
      if (!piece.classList.contains("taken")) continue;
      this.#pieces.delete(square);
      animate(piece, [{ opacity: 0, scale: 0.5 }], 200).then(() => piece.remove());
    }
  }

  /**
   * Lifts a piece and holds it at a point between squares.
   * @param {number} square
   * @param {{x: number, y: number}} point
   */
  hold(square, point) {
    const piece = this.#pieces.get(square);
    if (!piece) return;
    piece.classList.add("held");
    moveTo(piece, point);
  }

  /** Puts a held piece back on its square. */
  async putBack() {
    for (const [square, piece] of this.#pieces) {
      if (piece.classList.contains("held")) await this.#glide(piece, square, false);
    }
  }

  /** @param {number} square */
  shake(square) {
    const piece = this.#pieces.get(square);
    if (piece) animate(piece, { transform: ["none", "translateX(-7%)", "translateX(7%)", "translateX(-4%)", "none"] }, 300);
  }

  /**
   * @param {HTMLElement} piece
   * @param {number} square
   * @param {boolean} jumping
   */
  async #glide(piece, square, jumping) {
    const held = piece.classList.contains("held");
    const [x, y] = ["--x", "--y"].map((name) => Number(piece.style.getPropertyValue(name)));
    const end = this.point(square);
    const duration = held ? 90 : Math.min(420, 150 + 50 * Math.hypot(end.x - x, end.y - y));
    piece.classList.remove("held");
    piece.classList.add("moving");
    this.#place(piece, square);
    await animate(piece, {
      translate: [`${x * 100}% ${y * 100}%`, `${end.x * 100}% ${end.y * 100}%`],
      scale: held ? [1.18, 1] : [1, jumping ? 1.3 : 1.07, 1],
    }, duration);
    piece.classList.remove("moving");
  }

  /**
   * @param {HTMLElement} element
   * @param {number} square
   */
  #place(element, square) {
    moveTo(element, this.point(square));
  }
}

/**
 * Where a square is seen, in squares from the top left corner.
 * @param {Layout} layout
 * @param {number} square
 * @param {boolean} flipped
 */
export function pointOf({ size, squares }, square, flipped) {
  const { row, col } = squares[square - 1];
  return flipped ? { x: size - 1 - col, y: size - 1 - row } : { x: col, y: row };
}

/**
 * @param {Piece} piece
 * @param {{x: number, y: number}} point
 */
export function drawPiece({ side, king }, point) {
  const element = html("div", { class: "piece", "data-side": side });
  element.toggleAttribute("data-king", king);
  moveTo(element, point);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number}} point
 */
function moveTo(element, { x, y }) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
}
