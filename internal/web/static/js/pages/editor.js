// The position editor. Its address holds its whole state, so it is also the link to share.

/** @import {Piece, Setup, Side, Variant} from "../types.js" */
import { apiError, get } from "../api.js";
import { control, enable, find, setText } from "../dom.js";
import { opponentOf } from "../game/standing.js";
import { connectToggle } from "../game/toggle.js";
import { connectCopy, linkPosition, positionQuery } from "../position/links.js";
import { connectPlayFrom } from "../position/play-from.js";
import { SetupBoard } from "../position/setup-board.js";
import { recall } from "../preferences.js";
import { sideName, t } from "../text.js";

/** @typedef {{game: Variant, turn: Side, pieces: Piece[], flipped: boolean}} State */

const form = find("#editor", HTMLFormElement);
const fenField = find("#fen", HTMLInputElement);
const tools = [...find("#palette", HTMLElement).querySelectorAll("input")];
/** @type {Variant[]} */
let variants = [];
/** @type {State} */
let state;
/** @type {SetupBoard | undefined} */
let board;
/** Counts changes, so that a late answer can be dropped. */
let changes = 0;

/** @param {string | null} name */
function variantNamed(name) {
  return variants.find(({ variant }) => variant === name?.toLowerCase());
}

function shown() {
  const { game, turn, pieces, flipped } = state;
  const lists = ["white", "black"].map((side) => side[0].toUpperCase() + pieces
    .filter((piece) => piece.side === side)
    .map(({ square, king }) => (king ? "K" : "") + game.board.squares[square - 1].name));
  return { variant: game.variant, fen: [turn[0].toUpperCase(), ...lists].join(":"), turn, flipped };
}

/** @param {string} text */
function say(text) {
  setText("#notice", text);
}

/** @param {string} text */
function showFENError(text) {
  setText("#fen-error", text);
  fenField.ariaInvalid = String(text !== "");
}

/** @param {Variant} game */
function boardFor(game) {
  if (board?.diagram.layout === game.board) return board;
  board = new SetupBoard(game.board, {
    tool() {
      const { side, king } = tools.filter((tool) => tool.checked)[0].dataset;
      return side ? { side: /** @type {Side} */ (side), king: king !== undefined } : null;
    },
    change: (pieces) => change({ pieces }),
    lightSquare: () => say(t("board.light_square")),
  });
  find("#board", HTMLElement).replaceChildren(board.diagram.element);
  board.diagram.element.classList.toggle("numbered", recall("numbers", true));
  return board;
}

function draw() {
  const { game, turn, pieces, flipped } = state;
  const drawn = boardFor(game);
  if (drawn.diagram.flipped !== flipped) drawn.diagram.flipped = flipped;
  drawn.show(pieces);
  control(form, "variant").value = game.variant;
  control(form, "turn").value = turn;
  if (document.activeElement !== fenField) fenField.value = shown().fen;
  find("#link", HTMLInputElement).value = location.origin + location.pathname + positionQuery(shown());
  linkPosition(shown());
  showFENError("");
  say("");
  judge();
}

/**
 * @param {Partial<State>} parts
 * @param {boolean} [sweeping] whether the Back button should undo it
 */
function change(parts, sweeping = false) {
  state = { ...state, ...parts };
  history[sweeping ? "pushState" : "replaceState"](null, "", positionQuery(shown()));
  draw();
}

/** @param {Setup} setup */
function obstacle({ problem, status, reason, turn, pieces }) {
  if (problem) return t("editor.problem", { square: problem.square });
  const absent = pieces.some(({ side }) => side === turn) ? opponentOf(turn) : turn;
  if (status === "playing") return "";
  return reason === "blocked" ? t("editor.blocked", { side: sideName(turn) }) : t("editor.absent", { side: sideName(absent) });
}

async function judge() {
  const asked = ++changes;
  const { variant, fen, turn } = shown();
  /** @type {Setup | undefined} */
  let setup;
  let fault;
  try {
    fault = obstacle((setup = await get("/setups", { variant, fen })));
  } catch (error) {
    fault = apiError(error).message;
  }
  if (asked !== changes) return;
  const [white, black] = ["white", "black"].map((side) => state.pieces.filter((piece) => piece.side === side).length);
  setText("#headline", fault ? t("editor.not_ready") : t("status.to_move", { side: sideName(turn) }));
  setText("#detail", fault || t("editor.ready", { white, black }));
  find("#status", HTMLElement).classList.toggle("faulty", fault !== "");
  board?.blame(setup?.problem?.square);
  enable(find("#play-from", HTMLButtonElement), !fault);
  for (const link of [find("#diagram", HTMLElement), find("#analyse", HTMLElement)]) {
    link.ariaDisabled = String(!setup?.status);
    if (!setup?.status) link.removeAttribute("href");
  }
}

/**
 * Puts a FEN on the board, or leaves it in its field with what is wrong.
 * @param {string} fen
 */
async function readFEN(fen) {
  const before = state;
  const outdated = () => state !== before || fenField.value !== fen;
  fenField.value = fen;
  try {
    /** @type {Setup} */
    const { turn, pieces } = await get("/setups", { variant: state.game.variant, fen });
    if (!outdated()) change({ turn, pieces });
  } catch (error) {
    if (!outdated()) showFENError(t("home.bad_fen", { cause: apiError(error).message }));
  }
}

async function readAddress() {
  const query = new URLSearchParams(location.search);
  const [name, fen] = [query.get("variant"), query.get("fen")];
  const game = variantNamed(name ?? recall("variant", "")) ?? variants[0];
  state = { game, turn: "white", pieces: fen ? [] : game.pieces, flipped: query.get("bottom") === "black" };
  draw();
  if (fen) await readFEN(fen);
  if (name && !variantNamed(name)) say(t("editor.unknown_variant"));
}

/** @param {Variant} game */
function changeVariant(game) {
  const refused = fenField.ariaInvalid === "true" ? fenField.value : "";
  change({ game, pieces: game.board.size === state.game.board.size ? state.pieces : game.pieces }, true);
  // A FEN that did not fit was most likely meant for this board.
  if (refused) readFEN(refused);
}

function connect() {
  let typingTimer = 0;
  const readTyped = () => fenField.value.trim() && readFEN(fenField.value);
  form.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    clearTimeout(typingTimer);
    if (target === fenField) typingTimer = setTimeout(readTyped, 400);
    if (target.name === "turn") change({ turn: opponentOf(state.turn) });
    if (target.name === "variant") changeVariant(variantNamed(target.value) ?? state.game);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  const actions = {
    flip: () => change({ flipped: !state.flipped }),
    clear: () => change({ pieces: [] }, true),
    reset: () => change({ pieces: state.game.pieces, turn: "white" }, true),
  };
  for (const [name, action] of Object.entries(actions)) find(`[data-action=${name}]`, HTMLElement).addEventListener("click", action);
  document.addEventListener("keydown", (event) => {
    const tool = tools[Number(event.key) - 1];
    if (tool && event.target !== fenField && !(event.altKey || event.ctrlKey || event.metaKey)) tool.checked = true;
  });
  addEventListener("popstate", readAddress);
  connectToggle("numbers", (on) => board?.diagram.element.classList.toggle("numbered", on));
  connectCopy("#copy", "#fen", say);
  connectCopy("#share", "#link", say, "editor.link_copied");
  connectPlayFrom(shown);
}

try {
  ({ variants } = await get("/variants"));
  await readAddress();
  connect();
  form.hidden = false;
} catch (error) {
  setText("#error", apiError(error).message);
}
