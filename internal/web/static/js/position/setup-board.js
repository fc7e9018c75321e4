/** @import {Layout, Piece} from "../types.js" */
import { Diagram } from "../board/diagram.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { describe } from "../board/marks.js";
import { listenToPointer, squareOf } from "../board/pointer.js";

/**
 * @typedef {object} SetupListener
 * @property {() => Omit<Piece, "square"> | null} tool the piece in hand, or null for the eraser
 * @property {(pieces: Piece[]) => void} change
 * @property {() => void} lightSquare one was chosen
 */

/** A board on which pieces are put, taken off and dragged at will. */
export class SetupBoard {
  /** @type {Piece[]} */
  #pieces = [];
  #listener;

  /**
   * @param {Layout} layout
   * @param {SetupListener} listener
   */
  constructor(layout, listener) {
    const diagram = (this.diagram = new Diagram(layout));
    this.#listener = listener;
    let gripped = 0;
    listenToKeyboard(diagram, { choose: (square) => this.#tap(square), letGo: () => diagram.putBack() });
    listenToPointer(diagram, {
      press: () => false,
      tap: (square) => this.#tap(square),
      canDrag: (square) => this.#at((gripped = square)) !== undefined,
      drop: (square) => (square === null ? diagram.putBack() : this.#put(square, this.#at(gripped), gripped)),
      cancelDrag: () => diagram.putBack(),
    });
    diagram.grid.addEventListener("keydown", (event) => {
      const square = squareOf(event.target);
      if (square === null || !["Delete", "Backspace"].includes(event.key)) return;
      event.preventDefault();
      this.#put(square, null);
    });
  }

  /** @param {Piece[]} pieces */
  show(pieces) {
    this.#pieces = pieces;
    this.diagram.show(pieces);
    for (const [square, cell] of this.diagram.cells) {
      cell.setAttribute("aria-label", describe(this.diagram, square));
      cell.classList.toggle("own", this.#at(square) !== undefined);
    }
  }

  /** @param {string | undefined} name of the square at fault */
  blame(name) {
    for (const [square, cell] of this.diagram.cells) cell.classList.toggle("faulty", this.diagram.name(square) === name);
  }

  /** @param {number} square */
  #at(square) {
    return this.#pieces.find((piece) => piece.square === square);
  }

  /** @param {number | null} square */
  #tap(square) {
    if (square === null) return this.#listener.lightSquare();
    const [tool, there] = [this.#listener.tool(), this.#at(square)];
    this.#put(square, tool?.side === there?.side && tool?.king === there?.king ? null : tool);
  }

  /**
   * @param {number} square
   * @param {Omit<Piece, "square"> | null | undefined} piece
   * @param {number} [from] a square that it leaves
   */
  #put(square, piece, from) {
    const others = this.#pieces.filter((other) => other.square !== square && other.square !== from);
    this.#listener.change(piece ? [...others, { ...piece, square }].sort((a, b) => a.square - b.square) : others);
  }
}
