/** @import {Side} from "../types.js" */
/** @import {Amount, Grade, Reason, Verdict} from "./types.js" */
import { opponentOf } from "../game/standing.js";
import { numberText, sideName, t } from "../text.js";

/** @type {Partial<Record<Grade, string>>} The signs that books print. */
export const signs = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {number} count */
function counted(count) {
  return { count, number: count >= 2 && count <= 9 ? t(`number.${count}`) : numberText(count) };
}

/** @param {Amount | undefined} amount */
function amountText(amount) {
  return amount ? t(`amount.${amount.of}`, counted(amount.count)) : "";
}

/** @param {Reason} reason */
export function sentence({ kind, side, gives, takes, moves = 0 }) {
  const sides = { side: sideName(side), other: sideName(opponentOf(side)) };
  return t(`why.${kind}`, { ...sides, ...counted(moves), gives: amountText(gives), takes: amountText(takes) });
}

/** @param {Verdict} verdict */
export function judgementText({ judgement, played, best }) {
  return t(judgement === "good" && best.move === played.move ? "judgement.best" : `judgement.${judgement}`);
}

/**
 * All that is said of a faulty move, as one comment, or "" for any other.
 * @param {Verdict} verdict
 */
export function remarkText(verdict) {
  const { fault, refutation, best } = verdict;
  if (!fault) return "";
  const line = refutation ? ` (${refutation.map(({ move }) => move).join(" ")})` : "";
  return `${judgementText(verdict)}. ${sentence(fault)}${line} ${t("review.better_was", { move: best.move })}. ${sentence(best.reason)}`;
}

/**
 * A side's winning chances in per cent.
 * @param {number} chances Gold's
 * @param {Side} [side]
 */
export function percent(chances, side = "white") {
  return Math.round(100 * (side === "white" ? chances : 1 - chances));
}

/** @param {Verdict} verdict */
export function swingText({ played: { side }, chances, cost }) {
  const after = percent(chances, side);
  return t("review.swing", { side: sideName(side), before: Math.min(100, after + Math.round(100 * cost)), after });
}
