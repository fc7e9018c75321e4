// The shapes of the puzzles' and endings' HTTP API. Only the type checker reads this file.

/** @import {Layout, Placement, Ply, Position} from "../types.js" */

/** @typedef {{id: string, rating: number, themes: string[]}} Entry */
/** @typedef {{variant: string, daily: string, themes: string[], puzzles: Entry[]}} Book */
/** @typedef {{name: string, goal: "win" | "hold", start: Placement, ready: boolean, command?: string}} Ending */
/** @typedef {{variant: string, board: Layout, endings: Ending[]}} Endings */

/**
 * @typedef {object} Attempt the server's answer to the moves made so far
 * @property {"asking" | "solved" | "wrong"} verdict
 * @property {string} remark
 * @property {Placement} start
 * @property {Ply[]} line those moves, and the reply or what follows from a wrong one
 * @property {{given: number, taken: number, crowned: boolean}} tally of the line
 * @property {Ply} [hint]
 * @property {number} [toGo]
 * @property {{reason: string, left: number, limit: number}} [countdown] in plies
 * @property {Position} position
 */

/** @typedef {Attempt & {move?: string, reply?: string}} Answer with the move that was judged, and the next */
/** @typedef {{headline: string, detail: string, aside?: string}} Words */

export {};
