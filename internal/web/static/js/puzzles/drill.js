/** @import {Answer, Attempt, Words} from "./types.js" */
import { apiError } from "../api.js";
import { Board } from "../board/board.js";
import { enable, find, onPress, setText } from "../dom.js";
import { connectToggle } from "../game/toggle.js";
import { spokenMove } from "../game/wording.js";
import { MoveList } from "../move-list.js";
import { positionQuery } from "../position/links.js";
import { playSound } from "../sound.js";
import { t } from "../text.js";
import { offerActions, showBoard, showNotice, showWords } from "./panel.js";

/**
 * @typedef {object} Task a puzzle or an ending
 * @property {(moves: string) => Promise<Attempt>} judge
 * @property {(answer: Answer, unaided: boolean) => Words} words
 * @property {string} clue goes with a hint at the first move
 * @property {(solved: boolean) => void} note hears of each hint and wrong move, and of the solution
 * @property {Record<Attempt["verdict"], string[]>} actions the ids of the buttons to offer
 * @property {() => void} next
 */

/** Long enough to see a move before it is answered. */
const lookMs = 450;

/** Joins a task to the board, the move list and the buttons of its page. The server judges each move. */
export class Drill {
  #board;
  #moves = new MoveList((plies) => this.#view(plies));
  #task;
  /** @type {Answer[]} The answer to each move so far, after the one that posed the task. */
  #answers = [];
  /** @type {number | null} The plies shown while looking back. */
  #viewing = null;
  #hints = 0;
  #unaided = true;
  /** While a move is being answered, the board is ahead of the answers and must not be pulled back. */
  #busy = false;

  /**
   * @param {Task} task
   * @param {Attempt} posed
   */
  constructor(task, posed) {
    this.#task = task;
    this.#board = new Board(posed.position.board, posed.start.turn === "black", {
      move: (move) => this.#play(() => this.#send(move)),
      say: (text, buttons) => showNotice(text, buttons),
      idleTap: () => (this.#viewing === null && this.#answer.verdict === "wrong" ? this.#goBack() : this.#view(Infinity)),
    });
    find("#board", HTMLElement).append(this.#board.element);
    find("#moves", HTMLElement).replaceWith(this.#moves.element);
    document.addEventListener("keydown", (event) => this.#moves.handleKey(event));
    connectToggle("numbers", (on) => this.#board.showNumbers(on));
    connectToggle("sound");
    this.#connectActions();
    this.begin(task, posed);
  }

  get #answer() {
    return this.#answers[this.#answers.length - 1];
  }

  /**
   * Puts a task of the same variant on the board.
   * @param {Task} task
   * @param {Attempt} posed
   */
  begin(task, posed) {
    this.#task = task;
    this.#answers = [posed];
    this.#unaided = true;
    const { turn, fen } = posed.start;
    const flipped = turn === "black";
    if (flipped !== this.#board.flipped) this.#board.flip();
    find("#side", HTMLElement).dataset.side = turn;
    find("#analyse", HTMLAnchorElement).search = positionQuery({ variant: posed.position.variant, fen, flipped });
    showBoard(true);
    this.#goBack(1);
  }

  #connectActions() {
    const actions = {
      flip: () => this.#board.flip(),
      hint: () => this.#hint(),
      again: () => this.#goBack(),
      undo: () => (this.#board.midMove ? this.#board.letGo() : this.#goBack()),
      restart: () => this.#goBack(1),
      solution: () => this.#play(() => this.#solve()),
      next: () => this.#task.next(),
    };
    for (const [id, action] of Object.entries(actions)) {
      const button = document.getElementById(id);
      if (button instanceof HTMLButtonElement) onPress(button, () => this.#busy || action());
    }
    find("#typed", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sendTyped(find("#typed-move", HTMLInputElement));
    });
  }

  /** @param {number} [answers] how many to keep; by default, all but the last */
  #goBack(answers = this.#answers.length - 1) {
    if (this.#busy) return;
    this.#answers.length = Math.max(answers, 1);
    this.#board.letGo();
    this.#view(Infinity);
  }

  /** @param {number} plies */
  #view(plies) {
    if (this.#busy) return;
    this.#viewing = plies < this.#answer.line.length ? plies : null;
    this.#render();
  }

  #render() {
    const answer = this.#answer;
    const { verdict, start, line, position } = answer;
    const plies = this.#viewing ?? line.length;
    const last = plies > 0 ? line[plies - 1] : null;
    const mayMove = this.#viewing === null && verdict === "asking";
    this.#hints = 0;
    this.#moves.show(line, plies);
    setText("#played", last ? spokenMove(last, (square) => this.#board.squareName(square)) : "");
    showNotice("");
    if (this.#viewing === null) {
      showWords(this.#task.words(answer, this.#unaided), toneOf(answer));
    } else {
      showWords({ headline: last ? t("status.past", { move: last.move }) : t("status.past_start"), detail: t("drill.past_detail") }, "");
    }
    setText("#hint span", t("drill.hint"));
    setText("#next", t(verdict === "solved" ? "drill.next" : "drill.skip"));
    find("#next", HTMLElement).classList.toggle("primary", verdict === "solved");
    for (const button of document.querySelectorAll("#undo, #restart")) enable(/** @type {HTMLButtonElement} */ (button), line.length > 0);
    offerActions([...this.#task.actions[verdict], ...(verdict === "asking" ? ["typed"] : [])]);
    return this.#board.present({ start: start.pieces, line: line.slice(0, plies), offer: mayMove ? position : null });
  }

  /**
   * Runs moves past the judge, and tells the player if that fails.
   * @param {() => Promise<void>} moves
   * @returns {Promise<boolean>} whether they were judged
   */
  async #play(moves) {
    this.#busy = true;
    this.#viewing = null;
    const drill = find("#drill", HTMLElement);
    drill.setAttribute("aria-busy", "true");
    const error = await moves().then(() => null, apiError);
    await this.#render();
    this.#busy = false;
    drill.removeAttribute("aria-busy");
    if (error) this.#board.explain(error.fault);
    else if (this.#answer.verdict !== "asking") playSound(this.#answer.verdict === "solved" ? "win" : "refuse");
    return !error;
  }

  /** @param {string} move */
  async #send(move) {
    const before = this.#answer.line;
    const attempt = await this.#task.judge([...before.map((ply) => ply.move), move].join(" "));
    const { verdict, start, line } = attempt;
    this.#answers.push({ ...attempt, move: line[before.length].move, reply: line.at(before.length + 1)?.move });
    if (verdict === "wrong") this.#fail();
    if (verdict === "solved") this.#task.note(true);
    // One move at a time, so that the player can follow.
    for (let plies = before.length + 1; plies <= line.length; plies++) {
      this.#moves.show(line.slice(0, plies), plies);
      await this.#board.present({ start: start.pieces, line: line.slice(0, plies), offer: null });
      if (plies < line.length) await pause();
    }
  }

  /** @param {HTMLInputElement} field */
  async #sendTyped(field) {
    // The moves travel with spaces between them.
    const move = field.value.trim().replace(/\s*([-x:×])\s*|\s+/gi, (_, sign) => sign ?? "-");
    if (!move || this.#busy || this.#answer.verdict !== "asking") return;
    this.#board.letGo();
    if (await this.#play(() => this.#send(move))) field.value = "";
    else field.select();
  }

  #fail() {
    this.#unaided = false;
    this.#task.note(false);
  }

  /** Points at the piece, and the next time at its move. */
  #hint() {
    const { hint, line } = this.#answer;
    if (!hint) return;
    if (this.#viewing !== null) this.#view(Infinity);
    this.#fail();
    if (this.#hints++ === 0) {
      const piece = t("drill.hint.piece", { square: this.#board.squareName(hint.from) });
      this.#board.letGo();
      this.#board.choose(hint.from);
      setText("#detail", line.length === 0 ? `${this.#task.clue} ${piece}` : piece);
      setText("#hint span", t("drill.hint.move"));
    } else {
      this.#board.suggest(hint);
      setText("#detail", t("drill.hint.play", { move: hint.move }));
    }
  }

  /** Plays the rest of the solution. */
  async #solve() {
    this.#fail();
    if (this.#answer.verdict === "wrong") this.#answers.pop();
    await this.#board.letGo();
    await this.#render();
    for (let hint; (hint = this.#answer.hint); ) {
      await this.#board.present({ start: this.#answer.start.pieces, line: this.#answer.line, offer: null });
      await pause();
      await this.#send(hint.move);
    }
  }
}

/** @param {Answer} answer */
function toneOf({ verdict, remark }) {
  if (verdict !== "asking") return verdict;
  return remark === "begin" || remark === "detour" ? "" : "right";
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, lookMs));
}
