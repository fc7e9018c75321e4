// The shapes of the coach's HTTP API. Only the type checker reads this file.

/** @import {Ply, Side, Status} from "../types.js" */

/** @typedef {{count: number, of: "men" | "kings" | "pieces"}} Amount */
/** @typedef {{kind: string, side: Side, gives?: Amount, takes?: Amount, moves?: number}} Reason */
/** @typedef {{move: string, reason: Reason, line: Ply[]}} Advice */
/** @typedef {"forced" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */

/**
 * @typedef {object} Verdict
 * @property {Ply} played
 * @property {Grade} judgement
 * @property {number} chances Gold's, after the move
 * @property {number} cost
 * @property {Advice} best only its move, unless the coach took a close look
 * @property {Reason} [fault]
 * @property {{title: string, path: string}} [tip]
 * @property {Ply[]} [refutation]
 * @property {boolean} [clear] whether no other move comes near the best
 */

/** @typedef {{accuracy: Partial<Record<Side, number>>, turningPoints: number[], decisive?: number}} Summary */
/** @typedef {{ply: number, judgement: Grade, fault: string, refutation: string, better: string, reason: string}} Remark */
/** @typedef {{accuracy?: Summary["accuracy"], remarks: Remark[]}} Annotation */
/** @typedef {{score: number, plies?: number, line: Ply[]}} BestLine */
/** @typedef {{chances: number, lines: BestLine[], depth?: number, exact?: boolean, status?: Status, reason?: string}} Outlook */

export {};
