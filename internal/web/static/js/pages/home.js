/** @import {Challenge, GameSummary, Piece, TimeControl, Variant} from "../types.js" */
import { apiError, get, post } from "../api.js";
import { Diagram } from "../board/diagram.js";
import { thumbnail } from "../board/thumbnail.js";
import { control, enable, find, html, setText } from "../dom.js";
import { gameCard } from "../game/card.js";
import { showLevel } from "../level.js";
import { Nickname } from "../online/nickname.js";
import { controlText } from "../online/times.js";
import { recall, remember } from "../preferences.js";
import { t, variantName } from "../text.js";

const mostUnfinished = 3;
const remembered = ["variant", "opponent", "level", "color", "first", "who", "clock"];
/** @type {TimeControl[]} */
const clocks = [
  ...[[1, 1], [3, 2], [5, 3], [10, 5], [15, 10], [30, 20], [60, 30]].map(([minutes, increment]) => ({ seconds: minutes * 60, increment })),
  ...[1, 3, 7].map((days) => ({ days })),
];

const form = find("#setup", HTMLFormElement);
const fenField = find("#fen", HTMLInputElement);
const play = find("#play", HTMLButtonElement);
const nickname = new Nickname(find("#nickname", HTMLInputElement));
/** @type {Variant[]} */
let variants = [];

/** The pasted position. Folding its section away sets it aside. */
function chosenFEN() {
  return find("#from-position", HTMLDetailsElement).open ? fenField.value.trim() : "";
}

function showChoices() {
  const variant = control(form, "variant").value;
  setText("#about", t(`variant.${variant}.about`));
  find("#course", HTMLAnchorElement).href = `/learn/${variant}-course`;
  const online = control(form, "who").value === "lobby" ? "home.offer" : "home.invite";
  setText("#play", t(control(form, "opponent").value === "friend" ? online : "home.play", { name: variantName(variant) }));
  showLevel();
  find("#first", HTMLElement).hidden = chosenFEN() !== "";
  find("#ballot-option", HTMLElement).hidden = variant !== "american" || chosenFEN() !== "";
  showPreview();
}

/** @param {Piece[]} [pieces] in place of the usual start */
function showPreview(pieces) {
  const chosen = variants.find(({ variant }) => variant === control(form, "variant").value);
  if (!chosen) return;
  const flipped = control(form, "opponent").value !== "local" && control(form, "color").value === "black";
  find("#preview", HTMLElement).replaceChildren(new Diagram(chosen.board, pieces ?? chosen.pieces, flipped).element);
}

/** Previews the pasted position or says what is wrong with it. Resolves to whether it can be played. */
async function checkPosition() {
  const variant = control(form, "variant").value;
  const fen = chosenFEN();
  let pieces;
  let fault = "";
  try {
    if (fen) ({ pieces } = await get("/positions", { variant, fen }));
  } catch (error) {
    fault = t("home.bad_fen", { cause: apiError(error).message });
  }
  if (variant === control(form, "variant").value && fen === chosenFEN()) {
    setText("#fen-error", fault);
    fenField.setAttribute("aria-invalid", String(fault !== ""));
    showPreview(pieces);
  }
  return fault === "";
}

async function start() {
  if (!(await checkPosition())) return fenField.focus();
  const [variant, opponent, level, color, first, who, clock] = remembered.map((name) => control(form, name).value);
  const fen = chosenFEN();
  if (opponent === "friend") await nickname.save();
  const game = await post("/games", {
    variant,
    opponent,
    color,
    ...(opponent === "computer" && { level: Number(level) }),
    ...(opponent === "friend" && { lobby: who === "lobby" }),
    ...(clock && { clock: JSON.parse(clock) }),
    ...(fen ? { fen } : { first, ballot: variant === "american" && find("#ballot", HTMLInputElement).checked }),
  });
  location.assign(`/games/${game.id}`);
}

async function showBoards() {
  ({ variants } = await get("/variants"));
  for (const { variant, board, pieces } of variants) {
    find(`[data-variant="${variant}"]`, HTMLElement).replaceChildren(thumbnail(board, pieces));
  }
  await checkPosition();

  /** @type {{games: GameSummary[]}} */
  const { games } = await get("/games");
  const unfinished = games.filter((game) => game.status === "playing" && (game.plies > 0 || game.opponent === "friend")).slice(0, mostUnfinished);
  find("#games", HTMLElement).replaceChildren(...unfinished.map((game) => gameCard(game, variants)));
  find("#unfinished", HTMLElement).hidden = unfinished.length === 0;
}

async function showWaiting() {
  /** @type {{challenges: Challenge[]}} */
  const { challenges } = await get("/lobby");
  const count = challenges.filter(({ seats }) => seats.length === 0).length;
  setText("#waiting-text", t("home.waiting", { count }));
  find("#waiting", HTMLElement).hidden = count === 0;
}

/** @param {unknown} error */
function showError(error) {
  setText("#error", apiError(error).message);
}

let typingTimer = 0;
/** @param {Event} event */
function changed(event) {
  for (const name of remembered) remember(name, control(form, name).value);
  showChoices();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(checkPosition, event.target === fenField ? 400 : 0);
}

form.addEventListener("input", changed);
find("#from-position", HTMLElement).addEventListener("toggle", changed);
find("#preview", HTMLElement).addEventListener("click", () => form.requestSubmit());
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (play.getAttribute("aria-disabled") === "true") return;
  enable(play, false);
  await start().catch(showError);
  enable(play, true);
});
// Also fires on coming Back to the page, when there is a new game to carry on.
addEventListener("pageshow", () => Promise.all([showBoards(), showWaiting(), nickname.load()]).catch(showError));

find("#clock", HTMLSelectElement).append(...clocks.map((clock) => html("option", { value: JSON.stringify(clock) }, controlText(clock))));
for (const name of remembered) control(form, name).value = recall(name, control(form, name).value);
// The guide and the lobby link here with a game in mind.
for (const [name, value] of new URLSearchParams(location.search)) {
  if (remembered.includes(name)) control(form, name).value = value;
}
showChoices();
play.disabled = false;
