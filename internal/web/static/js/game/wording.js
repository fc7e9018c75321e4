// The state of a game, in words.

/** @import {Game, GameFacts, Ply, Side} from "../types.js" */
import { destination, jumped, piecesAfter } from "../board/paths.js";
import { listText, sideName, t, variantName } from "../text.js";
import { remarkOn } from "./remarks.js";
import { mayMove, opponentOf, winnerOf } from "./standing.js";

/**
 * A player's nickname, or else their colour.
 * @param {GameFacts} game
 * @param {Side} side
 */
export function nameOf({ opponent, players }, side) {
  const nickname = opponent === "friend" && players[side].name;
  return nickname ? { nickname } : sideName(side);
}

/** @param {GameFacts} game */
export function headline(game) {
  const own = game.seats.length === 1 ? game.seats[0] : undefined;
  const winner = winnerOf(game);
  if (game.status === "draw" || game.status === "aborted") return t(`status.${game.status}`);
  if (winner) return t(winner === own ? "status.you_won" : winner === game.computer && own ? "status.you_lost" : "status.won", { side: nameOf(game, winner) });
  if (game.freeSeat) return t("status.waiting");
  if (game.turn === game.computer) return t("status.thinking");
  return game.turn === own ? t("status.your_move") : t("status.to_move", { side: nameOf(game, game.turn) });
}

/** @param {Game} game */
export function detail(game) {
  if (game.status !== "playing") {
    const loser = opponentOf(winnerOf(game) ?? game.turn);
    return t(`reason.${game.reason}`, { variant: game.variant, loser: nameOf(game, loser) });
  }
  if (game.freeSeat) return t("status.waiting_detail");
  if (game.seats.length === 0) return t("status.watching");
  const [{ from, captured, routes }] = game.legal;
  const mustJump = mayMove(game) && captured.length > 0;
  const remark = remarkOnLastMove(game) ?? (mustJump ? remarkOn({ from, hops: routes[0].hops }, game.pieces, game.board) : undefined);
  const sentences = [mustJump && t("status.jump"), remark && t(remark, { name: variantName(game.variant) })];
  return sentences.filter(Boolean).join(" ") || advice(game);
}

/** @param {Game} game */
function advice(game) {
  if (game.clock && !game.clock.running) return t("status.first_move");
  return mayMove(game) ? t("status.choose") : game.opponent === "friend" ? t("status.ahead") : "";
}

/** @param {Game} game */
function remarkOnLastMove({ history, start, board }) {
  const last = history.at(-1);
  return last && remarkOn(last, piecesAfter(start.pieces, history.slice(0, -1)), board);
}

/**
 * A move as a screen reader should say it.
 * @param {Ply} ply
 * @param {(square: number) => string} name
 */
export function spokenMove(ply, name) {
  const taken = jumped(ply).map(name);
  const values = { side: sideName(ply.side), from: name(ply.from), to: name(destination(ply)), count: taken.length, taken: listText(taken) };
  const moved = t(taken.length > 0 ? "played.jump" : "played.step", values);
  return ply.hops.some((hop) => hop.crowned) ? `${moved} ${t("played.crowned")}` : moved;
}
