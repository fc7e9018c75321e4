// Bookkeeping on the paths that the server describes. No rule is known here.

/** @import {Hop, Piece} from "../types.js" */

/** @typedef {{from: number, hops: Hop[]}} Path */

/**
 * Every square that the piece stands on, in order.
 * @param {Path} path
 */
export function landings({ from, hops }) {
  return [from, ...hops.map((hop) => hop.to)];
}

/** @param {Path} path */
export function destination({ from, hops }) {
  return hops.at(-1)?.to ?? from;
}

/** @param {Path} path */
export function jumped({ hops }) {
  return hops.flatMap((hop) => hop.over ?? []);
}

/**
 * @param {Piece[]} pieces
 * @param {Path[]} line
 * @returns {Piece[]}
 */
export function piecesAfter(pieces, line) {
  const placed = new Map(pieces.map((piece) => [piece.square, { ...piece }]));
  for (const path of line) {
    const piece = placed.get(path.from);
    if (!piece) continue;
    placed.delete(path.from);
    for (const { to, over, crowned } of path.hops) {
      if (over !== undefined) placed.delete(over);
      piece.square = to;
      if (crowned) piece.king = true;
    }
    placed.set(piece.square, piece);
  }
  return [...placed.values()];
}
