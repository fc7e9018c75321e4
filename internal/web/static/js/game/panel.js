// Everything around the board on the game page.

/** @import {Game, Side} from "../types.js" */
import { piecesAfter } from "../board/paths.js";
import { enable, find, html, setText } from "../dom.js";
import { showPresence } from "../online/presence.js";
import { t } from "../text.js";
import { ruleAddress } from "./rulebook.js";
import { mayMove, winnerOf } from "./standing.js";
import { detail, headline, spokenMove } from "./wording.js";

/**
 * @param {Game} game
 * @param {number} plies how many of its moves the board shows
 * @param {(square: number) => string} squareName
 */
export function showPanel(game, plies, squareName) {
  const last = plies > 0 ? game.history[plies - 1] : null;
  const past = plies < game.history.length;
  setText("#played", last ? spokenMove(last, squareName) : "");
  setText("#headline", !past ? headline(game) : last ? t("status.past", { move: last.move }) : t("status.past_start"));
  setText("#detail", past ? t("status.past_detail") : detail(game));
  showLink("#ending-rule", past ? undefined : ruleAddress(game.variant, game.reason));
  find("#status", HTMLElement).classList.toggle("over", !past && game.status !== "playing");
  find("#fen", HTMLInputElement).value = (last ?? game.start).fen;
  document.title = [headline(game), t(`variant.${game.variant}.full`), t("site.name")].join(" · ");
  setText("#opening", [game.opening && t("game.opening", { name: game.opening }), game.ballot && t("game.ballot")].filter(Boolean).join(" · "));
  find("#opening", HTMLElement).hidden = !game.opening && !game.ballot;
  showSeat(game, plies, "white");
  showSeat(game, plies, "black");
  showCountdown(game.variant, past || game.status !== "playing" ? undefined : game.countdown);
}

/**
 * @param {Game} game
 * @param {boolean} midMove whether a jump on the board is unfinished
 */
export function showActions(game, midMove) {
  const seated = game.seats.length > 0;
  const playing = game.status === "playing";
  const online = game.opponent === "friend";
  const begun = seated && playing && !game.freeSeat;
  const offered = {
    undo: online ? begun : seated && game.reason !== "time",
    draw: begun,
    abort: seated && game.canAbort,
    resign: begun && !game.canAbort,
    rematch: seated && !playing && !game.rematch && !(online && game.status === "aborted"),
  };
  setText("#undo span", t(online ? "game.takeback" : "game.undo"));
  for (const [id, shown] of Object.entries(offered)) find(`#${id}`, HTMLButtonElement).hidden = !shown;
  showUndo(game, midMove);
  find("#typed", HTMLElement).hidden = !begun;
  if (mayMove(game)) find("#typed-move", HTMLInputElement).placeholder = t("game.type_example", { move: game.legal[0].move });
}

/**
 * @param {Game} game
 * @param {boolean} midMove
 */
export function showUndo(game, midMove) {
  enable(find("#undo", HTMLButtonElement), game.canUndo || midMove);
}

/**
 * Puts a remark, and any buttons that answer it, beside the board.
 * @param {string} text
 * @param {HTMLElement[]} [buttons]
 * @param {string} [rule] the address of the rule that it is about
 */
export function showNotice(text, buttons = [], rule = undefined) {
  setText("#notice", text);
  showLink("#refusal-rule", rule);
  find("#choices", HTMLElement).replaceChildren(...buttons);
  buttons.at(0)?.focus({ preventScroll: true });
}

/**
 * @param {string} key of the question; KEY.yes is the answer that agrees
 * @param {import("../text.js").Values} [values]
 * @returns {Promise<boolean>}
 */
export function askToConfirm(key, values) {
  const dialog = find("#confirm", HTMLDialogElement);
  setText("#confirm-question", t(key, values));
  setText("#confirm-yes", t(`${key}.yes`));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

/**
 * @param {Game} game
 * @param {number} plies
 * @param {Side} side
 */
function showSeat(game, plies, side) {
  const id = `#seat-${side}`;
  const playing = game.status === "playing" && !game.freeSeat && plies === game.history.length;
  const pieces = piecesAfter(game.start.pieces, game.history.slice(0, plies));
  const count = t("game.pieces", { count: pieces.filter((piece) => piece.side === side).length });
  const [name, role] = introduce(game, side);
  setText(`${id} strong`, name);
  // Beside a clock there is room for only one of them.
  setText(`${id} small`, !role ? count : game.clock ? role : `${role} · ${count}`);
  const seat = find(id, HTMLElement);
  seat.classList.toggle("active", playing && side === game.turn);
  seat.classList.toggle("thinking", playing && side === game.turn && side === game.computer);
  find(".chip", HTMLElement, seat).toggleAttribute("data-king", side === winnerOf(game));
  if (game.opponent !== "friend") return;
  if (!seat.querySelector(".presence")) seat.append(html("span", { class: "presence", role: "img" }));
  showPresence(find(".presence", HTMLElement, seat), game.connected.includes(side));
}

/**
 * What to call a side, and what more to say of it.
 * @param {Game} game
 * @param {Side} side
 */
function introduce(game, side) {
  const colour = t(`side.${side}`);
  const { name, bot } = game.players[side];
  if (side === game.computer) return [t("player.computer"), t("player.level", { level: game.level })];
  if (side === game.freeSeat) return [t("player.free"), ""];
  // Beside a clock, the piece alone says which colour it is.
  if (game.seats.length === 1 && game.seats[0] === side) return [t("player.you"), game.clock ? "" : colour];
  if (game.opponent !== "friend" || !name) return [colour, ""];
  return [name, bot ? t("player.bot") : game.clock ? "" : colour];
}

/**
 * @param {string} selector
 * @param {string | undefined} address
 */
function showLink(selector, address) {
  const link = find(selector, HTMLAnchorElement);
  link.toggleAttribute("hidden", !address);
  if (address) link.href = address;
}

/**
 * @param {string} variant
 * @param {Game["countdown"]} countdown
 */
function showCountdown(variant, countdown) {
  // This count starts afresh at most moves, and is news only once it has begun to fall.
  const idle = !countdown || (countdown.reason === "king_moves_only" && countdown.left === countdown.limit);
  find("#countdown", HTMLElement).hidden = idle;
  if (idle) return;
  const { reason, left, limit } = countdown;
  Object.assign(find("#countdown progress", HTMLProgressElement), { max: limit, value: limit - left });
  showLink("#countdown-text", ruleAddress(variant, reason));
  setText("#countdown-text", t("countdown", { count: Math.ceil(left / 2), cause: t(`countdown.${reason}`) }));
}
