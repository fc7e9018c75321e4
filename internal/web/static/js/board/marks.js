// What the squares show and tell a screen reader about the move being chosen.

/** @import {Diagram} from "./diagram.js" */
/** @import {Path} from "./paths.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Plan} from "./plan.js" */
import { listText, sideName, t } from "../text.js";
import { destination, landings } from "./paths.js";

/** @type {WeakMap<HTMLElement, string>} What each square was last marked for. Most taps change only a few. */
const marked = new WeakMap();

/**
 * @param {Diagram} diagram
 * @param {Picker | null} picker null when no move may be made
 * @param {Plan} plan
 * @param {Path | undefined} lastMove
 * @param {number[]} urged pieces to draw the eye to
 */
export function markSquares(diagram, picker, plan, lastMove, urged) {
  const marks = {
    last: lastMove ? landings(lastMove) : [],
    own: picker?.own ?? [],
    movable: picker?.movable ?? [],
    forced: picker?.jumpers ?? [],
    selected: picker?.at ? [picker.at] : [],
    target: picker?.targets ?? [],
    end: picker?.open.map(destination) ?? [],
    urged,
    planned: [plan.from, plan.to].filter((square) => square !== null),
    plannable: [...diagram.cells.keys()].filter((square) => plan.owns(square)),
  };
  /** @type {string[][]} */
  const bySquare = [];
  for (const [mark, squares] of Object.entries(marks)) {
    for (const square of new Set(squares)) (bySquare[square] ??= []).push(mark);
  }
  for (const [square, cell] of diagram.cells) {
    const own = bySquare[square] ?? [];
    const piece = diagram.pieceAt(square);
    const state = `${own} ${piece?.side} ${piece?.king} ${piece?.taken}`;
    if (marked.get(cell) === state) continue;
    marked.set(cell, state);
    for (const mark in marks) cell.classList.toggle(mark, own.includes(mark));
    const spoken = ["target", "end", "forced", "movable"].find((mark) => own.includes(mark));
    cell.ariaLabel = describe(diagram, square) + (spoken ? `, ${t(`board.${spoken}`)}` : "");
    cell.ariaSelected = String(own.includes("selected") || own.includes("planned"));
  }
}

/**
 * @param {Diagram} diagram
 * @param {number} square
 */
export function describe(diagram, square) {
  const piece = diagram.pieceAt(square);
  const name = diagram.name(square);
  if (!piece) return t("board.empty", { square: name });
  const key = piece.taken ? "board.taken" : piece.king ? "board.king" : "board.man";
  return t(key, { square: name, side: sideName(piece.side) });
}

/**
 * Where the chosen piece can go next, or "" if none is chosen.
 * @param {Diagram} diagram
 * @param {Picker | null} picker
 */
export function describeTargets(diagram, picker) {
  if (!picker?.at) return "";
  const names = [...new Set(picker.targets)].sort((a, b) => a - b).map((square) => diagram.name(square));
  return t("board.targets", { square: diagram.name(picker.at), targets: listText(names, "disjunction") });
}
