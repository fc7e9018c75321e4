// Who is who in a game.

/** @import {GameFacts, Side} from "../types.js" */

/** @param {Side} side */
export function opponentOf(side) {
  return side === "white" ? "black" : "white";
}

/** @param {GameFacts} game */
export function winnerOf({ status }) {
  return status === "white_won" ? "white" : status === "black_won" ? "black" : null;
}

/** @param {GameFacts} game */
export function mayMove(game) {
  return game.status === "playing" && !game.freeSeat && game.seats.includes(game.turn);
}

/**
 * Whether the player belongs at Black's end of the board.
 * @param {GameFacts} game
 */
export function seenFromBlack({ seats }) {
  return seats.length === 1 && seats[0] === "black";
}

/**
 * The side for which a move may be chosen ahead of its turn: where the wait is long, or time counts.
 * @param {GameFacts} game
 */
export function planningSide({ status, freeSeat, seats, opponent, clock }) {
  return status === "playing" && !freeSeat && seats.length === 1 && (opponent === "friend" || clock) ? seats[0] : undefined;
}
