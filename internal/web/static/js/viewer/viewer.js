/** @import {Entry, GameRecord, Side} from "../types.js" */
/** @import {Place} from "./tree.js" */
import { EnginePanel } from "../coach/engine-panel.js";
import { Review } from "../coach/review.js";
import { Tutor } from "../coach/tutor.js";
import { find, html, setText } from "../dom.js";
import { connectToggle } from "../game/toggle.js";
import { timeText } from "../online/times.js";
import { connectCopy, linkPosition } from "../position/links.js";
import { connectPlayFrom } from "../position/play-from.js";
import { isSpare, Stepper } from "../stepper.js";
import { sideName, t } from "../text.js";
import { Address } from "./address.js";
import { Download } from "./download.js";
import { Editing } from "./editing.js";
import { Notation } from "./notation.js";
import { Stage } from "./stage.js";
import { alternative, lineTo, MoveTree, trailTo } from "./tree.js";

/**
 * @typedef {object} Setting
 * @property {"file" | "game" | "study"} source where the game comes from. The engine starts on only for a study
 * @property {Side[]} seats the sides that were played at this browser
 * @property {Side[]} unbeaten the sides that are known not to have lost it
 * @property {Entry} entry its players and event
 */

/** The analysis board: it joins a game's tree to the board, the engine, the review and the buttons of its page. */
export class Viewer {
  #variant;
  #entry;
  #download;
  #stage;
  #editing;
  #engine;
  #review;
  #tutor;
  #tree;
  #notation;
  #place;
  /** The place that the FEN and "Play from here" take, which during a try is the one before the mistake. */
  #exported;
  #address = new Address();
  #stepper = new Stepper((step) => this.#tree.target(this.#place, step), (place) => this.#go(place));

  /**
   * @param {GameRecord} record
   * @param {Setting} setting
   */
  constructor(record, setting) {
    const query = new URLSearchParams(location.search);
    const go = (/** @type {Place} */ place) => this.#go(place);
    const place = () => this.#place;
    const flipped = query.has("at") || query.has("bottom") ? query.get("bottom") === "black" : setting.seats.join() === "black";
    this.#variant = record.variant;
    this.#entry = setting.entry;
    this.#tree = new MoveTree(record);
    this.#notation = new Notation(this.#tree, go);
    this.#exported = this.#place = this.#tree.places[Number(query.get("at"))] ?? this.#tree.places[0];
    this.#stage = new Stage(record, flipped, { move: (move) => this.#moved(move), say, idleTap: () => this.#idleTap() });
    this.#engine = new EnginePanel(this.#stage.overlay(), `engine.${setting.source}`, setting.source === "study", (ply) => this.#play(ply.move));
    this.#tutor = new Tutor(record.variant, this.#stage, go, (before) => this.#leave(before));
    this.#review = new Review(record.variant, setting, { place, go, say, judged: () => this.#tutor.aside || this.#explain() });
    this.#download = new Download(setting.entry, () => this.#review.annotation(), say);
    this.#editing = new Editing(record, {
      place,
      changed: (changed, address) => this.#changed(changed, address),
      failed: (message) => {
        go(this.#place);
        say(message);
      },
    });

    this.#connect();
    this.#showGame(record, false);
    if (query.has("review")) this.#review.run(!query.has("at"));
    go(this.#place);
  }

  #connect() {
    const { board } = this.#stage;
    find("#board", HTMLElement).prepend(board.element);
    find("#steps", HTMLElement).replaceWith(this.#stepper.element);
    find("#flip", HTMLButtonElement).addEventListener("click", () => board.flip().then(() => this.#export(this.#exported)));
    document.addEventListener("keydown", (event) => this.#handleKey(event));
    connectToggle("numbers", (on) => board.showNumbers(on));
    connectCopy("#copy", "#fen", say);
    connectCopy("#share", "#link", say, "editor.link_copied");
    connectPlayFrom(() => ({ variant: this.#variant, fen: this.#exported.fen, turn: this.#exported.turn }));
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    if (document.querySelector("dialog[open]")) return;
    this.#stepper.handleKey(event);
    const offset = ["ArrowUp", "", "ArrowDown"].indexOf(event.key);
    const other = offset >= 0 && isSpare(event) && alternative(this.#place, offset - 1);
    if (!other) return;
    event.preventDefault();
    this.#go(other);
  }

  #idleTap() {
    if (this.#tutor.aside) this.#go(this.#place);
    else if (!this.#place.address) say(t("analysis.fixed"));
    freeArrowKeys();
  }

  /** @param {string} move */
  #moved(move) {
    freeArrowKeys();
    if (this.#tutor.aside) this.#tutor.judge(move);
    else this.#play(move);
  }

  /** @param {string} move */
  #play(move) {
    const known = this.#place.children.find(({ ply }) => ply?.move === move);
    if (known) this.#go(known);
    else this.#editing.apply("move", move);
  }

  /**
   * @param {GameRecord} record
   * @param {string} address
   */
  #changed(record, address) {
    this.#tree = new MoveTree(record);
    this.#notation = new Notation(this.#tree, (place) => this.#go(place));
    this.#showGame(record, true);
    this.#go(this.#tree.places.find((place) => place.address === address) ?? this.#tree.places[0]);
  }

  /**
   * @param {GameRecord} record
   * @param {boolean} edited
   */
  #showGame(record, edited) {
    find(".notation", HTMLElement).replaceWith(this.#notation.element);
    find("#no-moves", HTMLElement).hidden = this.#tree.places.length > 1;
    this.#review.attach(this.#tree);
    this.#address.setGame(record.pdn, edited);
    this.#download.offer(record.pdn);
  }

  /** @param {Place} place */
  #go(place) {
    this.#place = place;
    this.#stage.show(place, place.address !== undefined);
    this.#engine.show(lineTo(this.#variant, place));
    say("");
    setText("#detail", place.comments.join(" "));
    setText("#turn", t("status.to_move", { side: sideName(place.turn) }));
    this.#showForks(place.children.length > 1 ? place.children : []);
    this.#notation.show(place, find("#text", HTMLElement));
    this.#stepper.show(place);
    this.#editing.show(place);
    this.#explain();
  }

  #explain() {
    this.#tutor.show(this.#place, this.#review.at(this.#place));
    this.#review.pointAt(this.#place);
    this.#export(this.#place);
  }

  /**
   * Clears away what is about the current place, while the tutor has the board.
   * @param {Place} from
   */
  #leave(from) {
    this.#engine.show(null);
    setText("#detail", "");
    setText("#turn", "");
    this.#showForks([]);
    this.#export(from);
  }

  /** @param {Place} place */
  #export(place) {
    const { flipped } = this.#stage.board;
    this.#exported = place;
    this.#showSeat("white", place);
    this.#showSeat("black", place);
    find("#fen", HTMLInputElement).value = place.fen;
    linkPosition({ variant: this.#variant, fen: place.fen, flipped });
    this.#address.setView({ at: this.#place.id, flipped, reviewed: this.#review.begun });
  }

  /**
   * @param {Side} side
   * @param {Place} place
   */
  #showSeat(side, place) {
    const left = trailTo(place).flatMap(({ ply }) => ply?.clock?.[side] ?? []).at(-1);
    const facts = [this.#entry[side] && t(`side.${side}`), left !== undefined && timeText(left)];
    setText(`#seat-${side} small`, facts.filter(Boolean).join(" · "));
    find(`#seat-${side}`, HTMLElement).classList.toggle("active", side === place.turn);
  }

  /** @param {Place[]} forks */
  #showForks(forks) {
    const choices = find("#choices", HTMLElement);
    if (choices.contains(document.activeElement)) find("#status", HTMLElement).focus({ preventScroll: true });
    choices.replaceChildren(...forks.map((fork) => {
      const button = html("button", { type: "button", class: fork.branches ? "button" : "button main-line" }, fork.name);
      button.addEventListener("click", () => this.#go(fork));
      return button;
    }));
  }
}

/**
 * @param {string} text
 * @param {HTMLElement[]} [buttons] that answer it
 */
function say(text, buttons = []) {
  setText("#notice", text);
  find("#routes", HTMLElement).replaceChildren(...buttons);
  buttons.at(0)?.focus({ preventScroll: true });
}

/** Left on a square by a tap, the focus would keep the arrow keys from stepping. */
function freeArrowKeys() {
  if (!document.activeElement?.matches(".square:focus-visible")) find("#status", HTMLElement).focus({ preventScroll: true });
}
