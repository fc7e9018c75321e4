/** @import {Game, GameEvent} from "../types.js" */
import { ApiError, apiError, get, post } from "../api.js";
import { piecesAfter } from "../board/paths.js";
import { Socket } from "./socket.js";

const resendMs = 1000;
/** Refusals that say nothing against the move itself. */
const passing = ["unavailable", "rate_limited", "internal"];

/** Keeps the newest state of a game, and sends the player's requests in order. */
export class LiveGame {
  #listener;
  #socket;
  /** @type {Promise<unknown>} */
  #requests = Promise.resolve();
  /** @type {{move: string, ply: number, resolve: () => void, reject: (error: ApiError) => void} | null} */
  #unconfirmed = null;

  /**
   * @param {Game} game
   * @param {{change: (before: Game) => void, connection: (up: boolean) => void}} listener
   */
  constructor(game, listener) {
    this.game = game;
    /** When the game's times were true. A date, unlike performance.now, runs on while a phone sleeps. */
    this.received = Date.now();
    this.#listener = listener;
    this.#socket = new Socket(`/games/${game.id}/events`, {
      open: () => this.#deliver(),
      message: (event) => this.#hear(event),
      connection: listener.connection,
      doubt: () => this.#check(),
    });
  }

  /**
   * Sends a move until the game shows it, however long the connection is lost.
   * @param {string} move
   * @param {number} ply the number of moves that the player saw before it
   */
  move(move, ply) {
    return this.#inTurn(() => new Promise((resolve, reject) => {
      this.#unconfirmed = { move, ply, resolve: () => resolve(undefined), reject };
      this.#deliver();
    }));
  }

  /**
   * @param {"undo" | "draw" | "resign" | "abort" | "claim" | "decline" | "rematch" | "join"} action
   * @returns {Promise<Game>} this game, or the rematch
   */
  act(action) {
    return this.#inTurn(async () => {
      const answer = await post(`/games/${this.game.id}/${action}`, action === "undo" || action === "draw" ? { ply: this.game.ply } : {});
      if (answer.id === this.game.id && answer.revision > this.game.revision) this.#receive(answer);
      return answer;
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} request runs once earlier ones are answered
   */
  #inTurn(request) {
    const answered = this.#requests.then(request);
    this.#requests = Promise.allSettled([answered]);
    return answered;
  }

  async #deliver() {
    const sent = this.#unconfirmed;
    if (!sent) return;
    const { move, ply } = sent;
    if (this.#socket.send({ type: "move", move, ply })) return this.#confirm();
    try {
      this.#receive(await post(`/games/${this.game.id}/moves`, { move, ply }));
    } catch (error) {
      if (sent === this.#unconfirmed) this.#refuse(apiError(error));
    }
  }

  /** @param {ApiError} error */
  #refuse(error) {
    if (!error.fault.code || passing.includes(error.fault.code)) {
      this.#listener.connection(false);
      setTimeout(() => this.#deliver(), resendMs);
    } else {
      this.#unconfirmed?.reject(error);
      this.#unconfirmed = null;
    }
  }

  /** Lets a move go once the game has gone on, with it or without it. */
  #confirm() {
    if (this.#unconfirmed?.ply === this.game.ply && this.game.status === "playing") return;
    this.#unconfirmed?.resolve();
    this.#unconfirmed = null;
  }

  /** @param {GameEvent} event */
  #hear(event) {
    if (event.type === "error") {
      if (event.ply === this.#unconfirmed?.ply) this.#refuse(new ApiError(0, event.error));
    } else if (event.type === "game") {
      this.#receive(event);
    } else if (event.type === "state" && event.revision > this.game.revision + 1) {
      this.#check();
    } else if (event.type === "state") {
      const history = event.last ? [...this.game.history.slice(0, event.ply - 1), event.last] : [];
      const lapsed = { opening: undefined, countdown: undefined, offer: undefined, claimIn: undefined };
      this.#receive({ ...this.game, ...lapsed, ...event, history, pieces: piecesAfter(this.game.start.pieces, history) });
    }
  }

  /** @param {Game} game */
  #receive(game) {
    const before = this.game;
    if (game.revision >= before.revision) {
      this.game = game;
      this.received = Date.now();
      this.#listener.change(before);
    }
    this.#confirm();
  }

  async #check() {
    const asked = this.game;
    /** @type {Game | ApiError} */
    const answer = await get(`/games/${asked.id}`).catch(apiError);
    // Of the same revision, an event that came meanwhile knows better who is connected.
    if (!(answer instanceof ApiError) && (this.game === asked || answer.revision > this.game.revision)) this.#receive(answer);
  }
}
