/** @import {Layout, Piece} from "../types.js" */
import { html } from "../dom.js";
import { drawPiece, pointOf } from "./diagram.js";

/**
 * A small picture of a position. A page has many, so its squares are only a background.
 * @param {Layout} layout
 * @param {Piece[]} pieces
 * @param {boolean} [flipped] whether Black is at the bottom
 */
export function thumbnail(layout, pieces, flipped = false) {
  const drawn = pieces.map((piece) => drawPiece(piece, pointOf(layout, piece.square, flipped)));
  const board = html("div", { class: "board" }, html("div", { class: "field-of-play" }, ...drawn));
  board.style.setProperty("--size", String(layout.size));
  return html("div", { class: "thumbnail", "aria-hidden": "true" }, board);
}
