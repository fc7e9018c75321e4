/** @import {Board} from "../board/board.js" */
/** @import {Game} from "../types.js" */
/** @import {Advice} from "./types.js" */
import { apiError, get } from "../api.js";
import { Overlay } from "../board/overlay.js";
import { enable, find, onPress } from "../dom.js";
import { showNotice } from "../game/panel.js";
import { mayMove } from "../game/standing.js";
import { t } from "../text.js";
import { sentence } from "./wording.js";

/** The hint and review buttons of the game page. */
export class GameCoach {
  #board;
  #button = find("#hint", HTMLButtonElement);
  /** @type {Overlay | undefined} */
  #overlay;
  /** @type {Game | null} The game, while the player may ask about its position. */
  #game = null;
  /** @type {Advice | null} */
  #advice = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    onPress(this.#button, () => this.#hint());
  }

  /**
   * @param {Game} game
   * @param {number} plies how many of its moves the board shows
   */
  show(game, plies) {
    const playing = game.status === "playing";
    const asking = game.computer && mayMove(game) && plies === game.history.length ? game : null;
    this.#overlay ??= new Overlay(this.#board, game.board);
    if (asking?.fen !== this.#game?.fen) {
      this.#advice = null;
      this.#overlay.clear();
    }
    this.#game = asking;
    this.#button.hidden = !(playing && game.computer && game.seats.length > 0);
    enable(this.#button, asking !== null);
    Object.assign(find("#review", HTMLAnchorElement), { hidden: playing || game.history.length === 0, href: `/analysis?game=${game.id}&review` });
  }

  /** Points at the piece, and when asked again gives the move. */
  async #hint() {
    const game = this.#game;
    const again = this.#advice !== null;
    if (!game) return;
    try {
      const advice = this.#advice ?? (await get(`/games/${game.id}/hint`));
      await this.#board.letGo();
      if (this.#game?.fen === game.fen) this.#give(advice, again || game.legal.length === 1);
    } catch (error) {
      showNotice(apiError(error).message);
    }
  }

  /**
   * @param {Advice} advice
   * @param {boolean} whole
   */
  #give(advice, whole) {
    const [ply] = advice.line;
    this.#advice = advice;
    this.#overlay?.clear();
    if (whole) this.#overlay?.arrow(ply, "best");
    else this.#overlay?.ring(ply.from);
    showNotice(whole ? t("advice.move", { move: ply.move, why: sentence(advice.reason) }) : t("advice.piece", { square: this.#board.squareName(ply.from) }));
  }
}
