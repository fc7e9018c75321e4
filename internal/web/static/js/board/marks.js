// What the squares show and tell a screen reader about the move being chosen.

/** @import {Diagram} from "./diagram.js" */
/** @import {Path} from "./paths.js" */
/** @import {Picker} from "./picker.js" */
import { listText, sideName, t } from "../text.js";
import { destination, landings } from "./paths.js";

/**
 * @param {Diagram} diagram
 * @param {Picker | null} picker null when no move may be made
 * @param {Path | undefined} lastMove
 * @param {number[]} urged pieces to draw the eye to
 */
export function markSquares(diagram, picker, lastMove, urged) {
  const marks = {
    last: lastMove ? landings(lastMove) : [],
    own: picker?.own ?? [],
    movable: picker?.movable ?? [],
    forced: picker?.jumpers ?? [],
    selected: [picker?.at],
    target: picker?.targets ?? [],
    end: picker?.open.map(destination) ?? [],
    urged,
  };
  for (const [square, cell] of diagram.cells) {
    for (const [mark, squares] of Object.entries(marks)) cell.classList.toggle(mark, squares.includes(square));
    const spoken = ["target", "end", "forced", "movable"].find((mark) => cell.classList.contains(mark));
    const label = [describe(diagram, square), spoken && t(`board.${spoken}`)].filter(Boolean).join(", ");
    const selected = String(square === picker?.at);
    if (cell.ariaLabel !== label) cell.ariaLabel = label;
    if (cell.ariaSelected !== selected) cell.ariaSelected = selected;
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
