/** @import {Ply, Side} from "../types.js" */
/** @import {Amount, Grade, Reason, Remark, Verdict} from "./types.js" */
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

/**
 * @param {Reason} reason
 * @param {(side: Side) => {key: string}} [name]
 */
export function sentence({ kind, side, gives, takes, moves = 0 }, name = sideName) {
  const sides = { side: name(side), other: name(opponentOf(side)) };
  return t(`why.${kind}`, { ...sides, ...counted(moves), gives: amountText(gives), takes: amountText(takes) });
}

/** @param {Verdict} verdict */
export function judgementText({ judgement, played, best }) {
  return t(judgement === "good" && best.move === played.move ? "judgement.best" : `judgement.${judgement}`);
}

/**
 * What a file says of a faulty move. There, Gold is White.
 * @param {Verdict} verdict
 * @param {number} ply of the move in the main line
 * @returns {Remark | undefined}
 */
export function remarkOn({ judgement, fault, refutation = [], best }, ply) {
  const colour = (/** @type {Side} */ side) => ({ key: `colour.${side}` });
  const moves = (/** @type {Ply[]} */ line) => line.map(({ move }) => move).join(" ");
  return fault && { ply, judgement, fault: sentence(fault, colour), refutation: moves(refutation), better: moves(best.line), reason: sentence(best.reason, colour) };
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
