// The shapes of the HTTP API. Only the type checker reads this file.

/** @typedef {"white" | "black"} Side */
/** @typedef {"playing" | "white_won" | "black_won" | "draw" | "aborted"} Status */
/** @typedef {{number: number, name: string, row: number, col: number}} Square */
/** @typedef {{size: number, capturedLeaveAtOnce: boolean, squares: Square[]}} Layout */
/** @typedef {{square: number, side: Side, king: boolean}} Piece */
/** @typedef {{to: number, over?: number, crowned?: boolean}} Hop */
/** @typedef {{move: string, from: number, to: number, captured: number[], routes: {move: string, hops: Hop[]}[]}} Move */
/** @typedef {{move: string, side: Side, from: number, hops: Hop[], fen: string}} Ply */
/** @typedef {{variant: string, board: Layout, pieces: Piece[]}} Variant */
/** @typedef {{code?: string, message: string, rule?: string, pieces?: number[], candidates?: string[]}} Fault */

/**
 * @typedef {object} Position
 * @property {string} variant
 * @property {string} fen
 * @property {Side} turn
 * @property {Layout} board
 * @property {Piece[]} pieces
 * @property {Move[]} legal
 * @property {Record<string, string>} immobile the rule that holds back each piece without a move
 * @property {Status} status
 * @property {string} reason
 */

/** @typedef {{seconds?: number, increment?: number, days?: number}} TimeControl */
/** @typedef {TimeControl & Record<Side, number> & {running: boolean}} Clock each side's time is in milliseconds */

/**
 * @typedef {object} GameHead
 * @property {string} id
 * @property {string} variant
 * @property {"computer" | "local" | "friend"} opponent
 * @property {number} level
 * @property {Side[]} seats the sides that this browser may move for
 * @property {Side} [computer]
 * @property {Side} [freeSeat]
 * @property {Record<Side, {name: string, bot: boolean}>} players
 * @property {boolean} lobby
 * @property {boolean} ballot
 * @property {Clock} [clock]
 * @property {string} updated
 */

/** @typedef {GameHead & {status: Status, turn: Side, pieces: Piece[]}} GameFacts */
/** @typedef {GameHead & {fen?: string, connected: Side[]}} Challenge */

/**
 * @typedef {object} GameProgress
 * @property {number} revision
 * @property {number} ply
 * @property {Placement} start
 * @property {Ply[]} history
 * @property {string} [opening]
 * @property {{reason: string, left: number, limit: number}} [countdown] in plies
 * @property {boolean} canUndo
 * @property {boolean} canAbort
 * @property {Side[]} connected
 * @property {{kind: "draw" | "takeback" | "rematch", by: Side}} [offer]
 * @property {number} [claimIn] in milliseconds
 * @property {string} [rematch]
 */

/**
 * @typedef {(Game & {type: "game"})
 *   | {type: "state", revision: number, ply: number, last?: Ply}
 *   | {type: "error", ply?: number, error: Fault}
 *   | {type: "pong"}} GameEvent A state also has those fields of a game that change.
 */

/** @typedef {{url: string, qr: string, local: boolean}} Link */
/** @typedef {{id: string, kind: "device" | "bot", name: string, created: string}} Token */

/**
 * @typedef {object} Judgement of the moves made in an example of the guide
 * @property {"asking" | "solved" | "wrong"} verdict
 * @property {string} text
 * @property {boolean} punished whether the line goes on past a wrong move, to show what it costs
 * @property {Piece[]} start
 * @property {Ply[]} line
 * @property {Ply} [hint]
 * @property {Position} position
 */

/** @typedef {Position & GameFacts & GameProgress} Game */
/** @typedef {GameFacts & {plies: number}} GameSummary */

/** @typedef {{fen: string, turn: Side, pieces: Piece[]}} Placement */
/** @typedef {{turn: Side, pieces: Piece[], problem?: {square: string, cause: string}, status?: Status, reason?: string}} Setup */
/** @typedef {{line: number, move?: string, code: string, rule?: string, message: string, needs?: "encoding" | "variant"}} PDNFault */
/** @typedef {{comment?: string, glyph?: string, variation?: Line, setup?: Placement}} Note */
/** @typedef {{notes?: Note[], plies: (Ply & {label: string, strength?: string, clock?: Partial<Record<Side, number>>, notes?: Note[]})[]}} Line */
/** @typedef {Line & {variant: string, tags: {name: string, value: string}[], start: Position, warnings: PDNFault[], pdn: string}} GameRecord */
/** @typedef {{games: Entry[], truncated: boolean}} Listing */

/**
 * @typedef {object} Entry a game in the list of a file
 * @property {number} number
 * @property {number} line
 * @property {string} [white]
 * @property {string} [black]
 * @property {string} [event]
 * @property {string} [date]
 * @property {string} [result]
 * @property {string} [variant] unless it has a fault
 * @property {number} plies
 * @property {PDNFault} [fault]
 * @property {string} text
 */

export {};
