/** @import {Fault, Layout, Piece, Position, Side} from "../types.js" */
/** @import {Path} from "./paths.js" */
/** @import {Route} from "./picker.js" */
import { html } from "../dom.js";
import { playSound } from "../sound.js";
import { t } from "../text.js";
import { drawArrows } from "./arrows.js";
import { Diagram } from "./diagram.js";
import { listenToKeyboard } from "./keyboard.js";
import { describeTargets, markSquares } from "./marks.js";
import { beat } from "./motion.js";
import { landings, piecesAfter } from "./paths.js";
import { onePerMove, Picker } from "./picker.js";
import { Plan } from "./plan.js";
import { listenToPointer } from "./pointer.js";
import { choiceButtons, refusalText, whyRefused } from "./prompts.js";

/**
 * @typedef {object} Scene
 * @property {Piece[]} start
 * @property {Path[]} line the moves played since the start
 * @property {Position | null} offer the position after them, if the player may move in it
 * @property {Side} [ahead] the side for which a move may be chosen while none is on offer
 */

/**
 * @typedef {object} BoardListener
 * @property {(move: string, ply: number) => void} move the player has completed the move after so many plies, and the board shows it
 * @property {(text: string, buttons?: HTMLElement[], rule?: string) => void} say something for the player to read, and the rule that it is about; "" clears it
 * @property {() => void} idleTap the board was touched with no move on offer
 */

/** More new moves than this are shown at once, unanimated. */
const mostAnimated = 2;
/** More arrows than this would hide the pieces. */
const mostArrows = 4;

/** A board that shows a line of moves and lets the player choose the next. */
export class Board {
  #diagram;
  #listener;
  /** @type {Scene} */
  #shown = { start: [], line: [], offer: null };
  #wanted = this.#shown;
  /** @type {Picker | null} */
  #picker = null;
  #plan;
  /** Tells a screen reader what the dots show. */
  #targets = html("p", { class: "unseen targets", "aria-live": "polite" });
  /** Changes wait their turn here, so that a quick tap is never lost to an animation. */
  #queue = Promise.resolve();
  #waiting = 0;
  /** Counts changes, so that a late explanation can be dropped. */
  #changes = 0;

  /**
   * @param {Layout} layout
   * @param {boolean} flipped whether Black is at the bottom
   * @param {BoardListener} listener
   */
  constructor(layout, flipped, listener) {
    this.#diagram = new Diagram(layout, [], flipped);
    this.#plan = new Plan(this.#diagram);
    this.#listener = listener;
    this.element = this.#diagram.element;
    this.element.append(this.#targets);
    listenToKeyboard(this.#diagram, { choose: (square) => this.#tap(square), letGo: () => this.letGo() });
    listenToPointer(this.#diagram, {
      press: (square) => this.#press(square),
      tap: (square) => this.#tap(square),
      canDrag: (square) => this.#waiting === 0 && (this.#picker?.at ?? this.#plan.from) === square,
      drop: (square) => this.#tap(square),
      cancelDrag: () => this.#enqueue(() => this.#diagram.putBack()),
    });
  }

  /** Whether a jump is begun but not finished. */
  get midMove() {
    return this.#picker?.begun ?? false;
  }

  /** @param {number} square */
  squareName(square) {
    return this.#diagram.name(square);
  }

  /** @param {boolean} numbered */
  showNumbers(numbered) {
    this.element.classList.toggle("numbered", numbered);
  }

  get flipped() {
    return this.#diagram.flipped;
  }

  flip() {
    return this.#enqueue(() => {
      this.#diagram.flipped = !this.#diagram.flipped;
      this.#showSelection();
    });
  }

  /**
   * Brings the board to a scene, playing the moves that are new. Resolves once it is there.
   * @param {Scene} scene
   */
  present(scene) {
    this.#wanted = scene;
    return this.#enqueue(() => this.#catchUp());
  }

  /**
   * Chooses a square as a tap on it would.
   * @param {number} square
   */
  choose(square) {
    this.#tap(square);
  }

  /**
   * Starts the move afresh, with an arrow along a path.
   * @param {Path} path
   */
  suggest(path) {
    this.letGo();
    this.#enqueue(() => drawArrows(this.#diagram, [path]));
  }

  /** Drops the chosen piece and takes back an unfinished jump. */
  letGo() {
    return this.#enqueue(() => {
      this.#plan.clear();
      this.#restart();
      this.#showSelection();
    });
  }

  /**
   * Says why a move was refused, and points at the pieces that must jump.
   * @param {Fault} fault
   */
  explain(fault) {
    const picker = this.#picker;
    if (!picker) return this.#listener.say(fault.message, [], fault.rule);
    const pieces = picker.begun ? [] : (fault.pieces ?? []);
    const jumps = onePerMove(picker.begun ? picker.open : picker.routes.filter((route) => pieces.includes(route.from)));
    this.#mark(pieces);
    if (jumps.length <= mostArrows) drawArrows(this.#diagram, jumps.map((route) => this.#rest(route)));
    this.#listener.say(refusalText(picker.position, fault, pieces.map((square) => this.squareName(square))), [], fault.rule);
    playSound("refuse");
  }

  /** @param {() => Promise<void> | void} change */
  #enqueue(change) {
    this.#waiting++;
    this.element.setAttribute("aria-busy", "true");
    this.#queue = this.#queue.then(change).catch(reportError).then(() => {
      if (--this.#waiting === 0) this.element.removeAttribute("aria-busy");
    });
    return this.#queue;
  }

  async #catchUp() {
    const [before, after] = [this.#shown, this.#wanted];
    const continues = samePieces(before.start, after.start) && before.line.every((path, i) => samePath(path, after.line[i]));
    const fresh = after.line.slice(before.line.length);
    this.#shown = after;
    if (continues && fresh.length === 0 && before.offer?.fen === after.offer?.fen && before.ahead === after.ahead) return;
    if (!continues || !after.ahead) this.#plan.clear();

    if (continues && fresh.length <= mostAnimated && !this.midMove) {
      this.#picker = null;
      for (const path of fresh) {
        this.#mark([], path);
        if (path !== fresh[0]) await beat();
        await this.#travel(path);
        this.#diagram.clearTaken();
      }
      this.#offer();
    } else {
      this.#restart();
    }
    if (this.#picker && this.#plan.from !== null) await this.#carryOutPlan(this.#picker);
  }

  /** @param {Picker} picker */
  async #carryOutPlan(picker) {
    const { from, to } = this.#plan;
    const route = this.#plan.routeIn(picker);
    this.#plan.clear();
    if (route) return this.#advance(picker, route, route.hops.length);
    if (to === null && from !== null && picker.movable.includes(from)) picker.from = from;
    this.#mark();
    this.#listener.say(to === null ? "" : t("board.ahead_dropped"));
  }

  #restart() {
    this.#diagram.show(piecesAfter(this.#shown.start, this.#shown.line));
    this.#offer();
  }

  #offer() {
    this.#picker = this.#shown.offer && new Picker(this.#shown.offer);
    this.#mark();
  }

  /**
   * @param {number[]} [urged]
   * @param {Path} [lastMove]
   */
  #mark(urged = [], lastMove = this.#shown.line.at(-1)) {
    this.#changes++;
    this.#plan.side = this.#picker ? undefined : this.#shown.ahead;
    markSquares(this.#diagram, this.#picker, this.#plan, lastMove, urged);
    const targets = describeTargets(this.#diagram, this.#picker);
    if (this.#targets.textContent !== targets) this.#targets.textContent = targets;
    drawArrows(this.#diagram, []);
  }

  /** Clears any refusal or question, and leaves the chosen piece marked. */
  #showSelection() {
    this.#mark();
    this.#listener.say(this.midMove ? t("board.go_on") : this.#plan.to === null ? "" : t("board.ahead"));
  }

  /** @param {Path} path */
  async #travel(path) {
    const squares = landings(path);
    for (const [i, hop] of path.hops.entries()) {
      if (i > 0) await beat();
      await this.#diagram.hop(squares[i], hop);
      playSound(hop.over === undefined ? "step" : "jump");
      if (hop.crowned) playSound("crown");
    }
  }

  /**
   * The part of a route still to be played, up to a length.
   * @param {Route} route
   * @param {number} [length]
   * @returns {Path}
   */
  #rest(route, length) {
    const made = this.#picker?.hops.length ?? 0;
    return { from: landings(route)[made], hops: route.hops.slice(made, length) };
  }

  /**
   * A piece answers as soon as it is touched, which also readies it for a drag.
   * @param {number} square
   */
  #press(square) {
    if (!this.#picker?.own.includes(square) && !(this.#plan.owns(square) && square !== this.#plan.from)) return false;
    this.#tap(square);
    return true;
  }

  /** @param {number | null} square null for a light one */
  #tap(square) {
    this.#enqueue(async () => {
      if (!this.#picker && this.#shown.ahead) this.#planAhead(square);
      else if (!this.#picker) this.#listener.idleTap();
      else if (square === null) this.#listener.say(t("board.light_square"), [], "not_diagonal");
      else await this.#choose(this.#picker, square);
      await this.#diagram.putBack();
    });
  }

  /** @param {number | null} square */
  #planAhead(square) {
    this.#plan.choose(square);
    this.#showSelection();
  }

  /**
   * @param {Picker} picker
   * @param {number} square
   */
  async #choose(picker, square) {
    const verdict = picker.judge(square);
    switch (verdict.kind) {
      case "select":
        picker.from = verdict.square;
        this.#showSelection();
        break;
      case "advance":
        await this.#advance(picker, verdict.route, verdict.length);
        break;
      case "choice":
        this.#askWhich(picker, verdict.routes);
        break;
      case "hint":
        this.#mark(verdict.pieces);
        this.#listener.say(t(verdict.message), [], verdict.rule);
        break;
      case "immobile":
        if (!picker.begun) picker.from = null;
        this.#diagram.shake(square);
        this.explain({ message: "", rule: verdict.rule, pieces: picker.jumpers });
        break;
      case "attempt":
        this.#askWhy(picker, verdict.squares);
        break;
    }
  }

  /**
   * @param {Picker} picker
   * @param {Route} route
   * @param {number} length how many of its hops are made after this
   */
  async #advance(picker, route, length) {
    const path = this.#rest(route, length);
    const complete = length === route.hops.length;
    picker.from = route.from;
    picker.hops = route.hops.slice(0, length);
    if (complete) {
      this.#picker = null;
      const { line } = this.#shown;
      this.#wanted = this.#shown = { ...this.#shown, line: [...line, route], offer: null };
      this.#listener.move(route.text, line.length);
    }
    this.#showSelection();
    if (path.hops.length > 1) await this.#diagram.putBack();
    await this.#travel(path);
    if (complete) this.#diagram.clearTaken();
    this.#mark();
  }

  /**
   * @param {Picker} picker
   * @param {Route[]} routes
   */
  #askWhich(picker, routes) {
    picker.from = routes[0].from;
    this.#mark();
    drawArrows(this.#diagram, routes.map((route) => this.#rest(route)), true);
    const buttons = choiceButtons(this.#diagram, routes, (route) => this.#enqueue(async () => {
      if (this.#picker !== picker) return;
      this.#diagram.cells.get(route.move.to)?.focus({ preventScroll: true });
      await this.#advance(picker, route, route.hops.length);
    }));
    this.#listener.say(t("board.which_route"), buttons);
  }

  /**
   * Only the server knows which rule an attempt breaks. The board does not wait for it.
   * @param {Picker} picker
   * @param {number[]} squares
   */
  async #askWhy(picker, squares) {
    const asked = ++this.#changes;
    const fault = await whyRefused(picker.position, squares);
    if (asked === this.#changes) this.explain(fault);
  }
}

/**
 * @param {Path} a
 * @param {Path | undefined} b
 */
function samePath(a, b) {
  return a === b || (b !== undefined && landings(a).join() === landings(b).join());
}

/**
 * @param {Piece[]} a
 * @param {Piece[]} b
 */
function samePieces(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
