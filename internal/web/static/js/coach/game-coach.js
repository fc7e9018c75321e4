/** @import {Board} from "../board/board.js" */
/** @import {Game} from "../types.js" */

/** The hint and review buttons of the game page. */
export class GameCoach {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * @param {Game} game
   * @param {number} plies how many of its moves the board shows
   */
  show(game, plies) {
    this.shown = { game, plies };
  }
}
