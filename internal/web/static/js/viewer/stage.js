/** @import {BoardListener} from "../board/board.js" */
/** @import {GameRecord, Ply, Position} from "../types.js" */
/** @import {Place} from "./tree.js" */
import { apiError, get } from "../api.js";
import { Board } from "../board/board.js";
import { Overlay } from "../board/overlay.js";
import { sceneOf } from "./tree.js";

/** Long enough to follow an arrow before its move is made. */
const pauseMs = 750;

/** The board of the viewer: it shows a place, or plays a line from one. */
export class Stage {
  #record;
  #listener;
  /** @type {Map<string, Position>} */
  #positions = new Map();
  /** Counts what is shown, so that anything new stops what came before. */
  #scenes = 0;

  /**
   * @param {GameRecord} record
   * @param {boolean} flipped
   * @param {BoardListener} listener
   */
  constructor(record, flipped, listener) {
    this.#record = record;
    this.#listener = listener;
    this.#positions.set(record.start.fen, record.start);
    this.board = new Board(record.start.board, flipped, listener);
  }

  overlay() {
    return new Overlay(this.board, this.#record.start.board);
  }

  /**
   * @param {Place} place
   * @param {boolean} movable
   */
  async show(place, movable) {
    const turn = ++this.#scenes;
    const scene = sceneOf(place);
    if (!movable || !this.#positions.has(place.fen)) this.board.present(scene);
    if (!movable) return;
    try {
      /** @type {Position} */
      const position = this.#positions.get(place.fen) ?? (await get("/positions", { variant: this.#record.variant, fen: place.fen }));
      this.#positions.set(place.fen, position);
      if (turn === this.#scenes) this.board.present({ ...scene, offer: position.legal.length > 0 ? position : null });
    } catch (error) {
      this.#listener.say(apiError(error).message);
    }
  }

  /**
   * @param {Place} from
   * @param {Ply[]} line
   * @param {number} shown how many of its moves to start with
   * @param {(next: Ply | undefined) => void} announce is told of each move before it is made, and of the end
   */
  async play(from, line, shown, announce) {
    const turn = ++this.#scenes;
    const scene = sceneOf(from);
    for (let plies = shown; plies <= line.length && turn === this.#scenes; plies++) {
      await this.board.present({ ...scene, line: [...scene.line, ...line.slice(0, plies)] });
      if (turn === this.#scenes) announce(line[plies]);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
}
