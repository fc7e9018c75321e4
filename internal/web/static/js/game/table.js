/** @import {Game} from "../types.js" */
import { apiError } from "../api.js";
import { Board } from "../board/board.js";
import { GameCoach } from "../coach/game-coach.js";
import { find, onPress, setText, settle } from "../dom.js";
import { MoveList } from "../move-list.js";
import { linkPosition } from "../position/links.js";
import { playSound } from "../sound.js";
import { t } from "../text.js";
import { connectClocks } from "./clocks.js";
import { Invitation } from "./invitation.js";
import { LiveGame } from "./live.js";
import { Offers } from "./offers.js";
import { askToConfirm, showActions, showNotice, showPanel, showUndo } from "./panel.js";
import { connectRulebook, ruleAddress } from "./rulebook.js";
import { mayMove, opponentOf, planningSide, seenFromBlack, winnerOf } from "./standing.js";
import { connectTools } from "./tools.js";
import { headline, nameOf } from "./wording.js";

/** Joins a live game to the board, the move list and the buttons of its page. */
export class Table {
  #live;
  #board;
  #coach;
  #offers;
  #invitation = new Invitation(() => this.#live.act("join"));
  #moves = new MoveList((plies) => this.#view(plies));
  /** @type {number | null} The plies shown while looking back. */
  #viewing = null;
  /** The state that the page last finished showing. */
  #shown;
  /** While a move is on its way, the board is ahead of the game and must not be pulled back. */
  #sending = false;
  #renders = 0;
  /** Whether the player is taking back their own offer, and so need not be told that it has gone. */
  #withdrawing = false;

  /** @param {Game} game */
  constructor(game) {
    this.#shown = game;
    this.#live = new LiveGame(game, {
      change: (before) => this.#changed(before),
      connection: (up) => {
        find("#offline", HTMLElement).hidden = up;
        if (!up && this.#sending) showNotice(t("game.unsent"));
      },
    });
    this.#board = new Board(game.board, seenFromBlack(game), {
      move: (move, ply) => this.#sendMove(move, ply),
      say: (text, buttons, rule) => {
        showNotice(text, buttons, ruleAddress(game.variant, rule));
        showUndo(this.#shown, this.#board.midMove);
      },
      idleTap: () => this.#view(Infinity),
    });

    this.#coach = new GameCoach(this.#board);
    this.#offers = new Offers(this.#live, (action) => this.#request(() => this.#answer(action)));
    connectClocks(this.#live);

    setText("#title", t(`variant.${game.variant}.full`));
    find("#board", HTMLElement).prepend(this.#board.element);
    find("#moves", HTMLElement).replaceWith(this.#moves.element);
    document.addEventListener("keydown", (event) => this.#moves.handleKey(event));
    connectTools(this.#board, game.id, () => this.#linkPosition());
    connectRulebook(game.variant);
    this.#connectActions();
    settle("#game", true);
    // Spares the keyboard the way through the site's links before each game.
    this.#render().then(() => document.activeElement === document.body && find("#title", HTMLElement).focus({ preventScroll: true }));
  }

  #connectActions() {
    const actions = {
      undo: () => this.#undo(),
      draw: () => this.#offerDraw(),
      resign: () => this.#resign(),
      abort: () => this.#live.act("abort"),
      rematch: () => this.#answer("rematch"),
    };
    for (const [id, action] of Object.entries(actions)) onPress(find(`#${id}`, HTMLButtonElement), () => this.#request(action));
    find("#typed", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sendTyped(find("#typed-move", HTMLInputElement));
    });
  }

  /** @param {number} plies */
  #view(plies) {
    this.#viewing = plies < this.#live.game.history.length ? plies : null;
    showNotice("");
    return this.#render();
  }

  /** @param {Game} before */
  #changed(before) {
    const { game } = this.#live;
    // A player who is looking back is left in peace by a new move, but not by an ending or an undo.
    if (game.status !== before.status || game.history.length < before.history.length) this.#viewing = null;
    const [side] = game.seats;
    if (game.ply !== before.ply || game.status !== before.status || (game.offer && !before.offer)) showNotice("");
    else if (side && before.offer?.by === side && !game.offer && !game.rematch && !this.#withdrawing) {
      showNotice(t("offer.declined", { name: nameOf(game, opponentOf(side)) }));
    }
    if (side && game.rematch && !before.rematch) location.assign(`/games/${game.rematch}`);
    if (seenFromBlack(game) !== seenFromBlack(before) && seenFromBlack(game) !== this.#board.flipped) this.#board.flip();
    if (side && before.freeSeat && !game.freeSeat && game.status === "playing") playSound("crown");
    this.#offers.show();
    this.#render();
  }

  async #render() {
    if (this.#sending) return;
    const render = ++this.#renders;
    const { game } = this.#live;
    const plies = this.#viewing ?? game.history.length;
    this.#moves.show(game.history, plies);
    this.#invitation.show(game);
    await this.#board.present({
      start: game.start.pieces,
      line: game.history.slice(0, plies),
      offer: this.#viewing === null && mayMove(game) ? game : null,
      ahead: this.#viewing === null ? planningSide(game) : undefined,
    });
    if (render !== this.#renders) return;

    const justEnded = game.status !== "playing" && this.#shown.status === "playing";
    const hadFocus = document.activeElement;
    this.#shown = game;
    showPanel(game, plies, (square) => this.#board.squareName(square));
    this.#linkPosition();
    showActions(game, this.#board.midMove);
    this.#coach.show(game, plies);
    if (hadFocus?.closest("[hidden]")) find("#status", HTMLElement).focus();
    const winner = winnerOf(game);
    if (justEnded) playSound(winner && game.seats.includes(winner) ? "win" : "end");
  }

  #linkPosition() {
    linkPosition({ variant: this.#shown.variant, fen: find("#fen", HTMLInputElement).value, flipped: this.#board.flipped });
  }

  /**
   * Runs a request, and tells the player if it fails.
   * @param {() => Promise<unknown>} action
   */
  async #request(action) {
    try {
      await action();
    } catch (caught) {
      const error = apiError(caught);
      await this.#render();
      if (error.fault.code === "illegal_move") this.#board.explain(error.fault);
      else showNotice(error.message);
      find("#status", HTMLElement).scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {string} move
   * @param {number} ply
   */
  #sendMove(move, ply) {
    this.#sending = true;
    this.#request(async () => {
      await this.#live.move(move, ply).finally(() => (this.#sending = false));
      await this.#render();
    });
  }

  /** @param {HTMLInputElement} field */
  async #sendTyped(field) {
    const { game } = this.#live;
    const move = field.value.trim();
    if (!move) return;
    if (!mayMove(game)) return showNotice(headline(game));
    if (this.#board.midMove) this.#board.letGo();
    this.#view(Infinity);
    await this.#request(async () => {
      await this.#live.move(move, game.history.length);
      if (field.value.trim() === move) field.value = "";
    });
    if (field.value.trim() === move) field.select();
  }

  async #undo() {
    await (this.#board.midMove ? this.#board.letGo() : this.#live.act("undo"));
  }

  async #offerDraw() {
    const { opponent } = this.#live.game;
    if (opponent === "local" && !(await askToConfirm("confirm.draw"))) return;
    const { status } = await this.#live.act("draw");
    if (opponent === "computer" && status === "playing") showNotice(t("game.draw_declined"));
  }

  async #resign() {
    const { game } = this.#live;
    const winner = opponentOf(game.seats.length === 1 ? game.seats[0] : game.turn);
    if (await askToConfirm("confirm.resign", { winner: nameOf(game, winner) })) await this.#live.act("resign");
  }

  /** @param {import("./offers.js").Action | "follow"} action */
  async #answer(action) {
    const { id, rematch } = this.#live.game;
    this.#withdrawing = action === "decline";
    const next = action === "follow" ? rematch : (await this.#live.act(action).finally(() => (this.#withdrawing = false))).id;
    if (next !== id) location.assign(`/games/${next}`);
  }
}
