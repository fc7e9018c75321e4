// How a puzzle or an ending stands, in words.

/** @import {Answer, Ending, Words} from "./types.js" */
import { opponentOf } from "../game/standing.js";
import { sideName, t } from "../text.js";

/** @param {(string | false | undefined)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/**
 * Why the rules have ended the game, if they have.
 * @param {Answer} answer
 */
function ending({ start, position: { variant, reason } }) {
  return reason && t(`reason.${reason}`, { variant, loser: sideName(opponentOf(start.turn)) });
}

/**
 * @param {Answer} answer
 * @param {boolean} unaided
 * @param {{theme?: string, played?: string}} about its first theme or, in a mistake, the move of the game
 * @returns {Words}
 */
export function puzzleWords(answer, unaided, { theme, played }) {
  const { verdict, remark, start, tally: { given, taken, crowned }, position, move = "", reply = "" } = answer;
  const own = played === undefined ? "" : ".mistake";
  if (remark === "begin") {
    return { headline: t(`puzzle.task${own}`, { side: sideName(start.turn) }), detail: t(`puzzle.task${own}.text`, { move: played ?? "" }) };
  }
  if (verdict === "asking") return { headline: t(`puzzle.${remark}`), detail: t("puzzle.right.text", { reply }) };
  if (verdict === "wrong") {
    const cause = remark === "punished" ? "puzzle.punished" : reply ? `puzzle.missed${own}` : "puzzle.missed.draw";
    const cost = given > taken && t("puzzle.costs", { count: given - taken });
    return { headline: t("puzzle.wrong", { move }), detail: sentences(t(cause, { reply }), cost) };
  }
  const gain = position.status === `${start.turn}_won`
    ? t("puzzle.won")
    : sentences(taken > 0 && (given > 0 ? t("puzzle.traded", { count: given, taken }) : t("puzzle.took", { count: taken })), crowned && t("puzzle.crowned"));
  const lesson = remark === "as_good" ? t("puzzle.as_good.text") : played ? t("puzzle.solved.mistake", { move: played }) : theme && t(`theme.${theme}.about`);
  return { headline: t(unaided ? "puzzle.solved" : "puzzle.solved.helped"), detail: sentences(gain, lesson) };
}

/**
 * @param {Answer} answer
 * @param {Ending["goal"]} goal
 * @returns {Words}
 */
export function endingWords(answer, goal) {
  const { verdict, remark, start, position, countdown, toGo = 0, move = "", reply = "" } = answer;
  if (verdict === "wrong") return { headline: t(`endgame.${remark}`), detail: reply ? t(`endgame.${remark}.text`, { move, reply }) : ending(answer) };
  if (verdict === "solved") {
    return { headline: t(position.status === `${start.turn}_won` ? "status.you_won" : "endgame.held"), detail: ending(answer) || t("endgame.held.text") };
  }
  const headline = { begin: `endgame.task.${goal}`, right: `endgame.right.${goal}` }[remark] ?? `endgame.${remark}`;
  // The count matters to the side that is racing it.
  const aside = goal === "win" && countdown ? t("countdown", { count: Math.ceil(countdown.left / 2), cause: t(`countdown.${countdown.reason}`) }) : "";
  return { headline: t(headline, { side: sideName(start.turn) }), detail: t(`endgame.to_go.${goal}`, { count: toGo }), aside };
}
