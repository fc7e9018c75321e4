/** @import {MoveTree, Place} from "../viewer/tree.js" */
/** @import {Setting} from "../viewer/viewer.js" */
/** @import {Annotation, Summary, Verdict} from "./types.js" */
import { apiError } from "../api.js";
import { enable, find, onPress, setText } from "../dom.js";
import { keepMistake } from "../puzzles/mistakes.js";
import { t } from "../text.js";
import { buttonOf } from "../viewer/notation.js";
import { lineTo, trailTo } from "../viewer/tree.js";
import { Graph } from "./graph.js";
import { revealVerdict, showReport, showTab } from "./report.js";
import { streamLines } from "./stream.js";
import { remarkOn, signs } from "./wording.js";

/**
 * @typedef {object} Host the page that a review is shown on
 * @property {() => Place} place
 * @property {(place: Place) => void} go
 * @property {() => void} judged the current place has a new verdict
 * @property {(text: string) => void} say
 */

/** The review of a game's main line: its verdicts, graph and summary. */
export class Review {
  #variant;
  #seats;
  #unbeaten;
  #host;
  #graph = new Graph((plies) => this.#trail[plies] !== this.#host.place() && this.#host.go(this.#trail[plies]));
  #start = find("#start-review", HTMLButtonElement);
  #next = find("#next-mistake", HTMLButtonElement);
  /** @type {Place[]} The main line, from its start. */
  #trail = [];
  /** @type {string[]} Its positions, as they were when the review was asked for. */
  #reviewed = [];
  /** @type {Verdict[]} */
  #verdicts = [];
  /** @type {Summary | null} */
  #summary = null;
  #request = new AbortController();

  /**
   * @param {string} variant
   * @param {Setting} setting
   * @param {Host} host
   */
  constructor(variant, { seats, unbeaten }, host) {
    this.#variant = variant;
    this.#seats = seats;
    this.#unbeaten = unbeaten;
    this.#host = host;
    onPress(this.#start, () => this.run(true));
    onPress(this.#next, () => this.#goToNext());
    for (const tab of find("#tabs", HTMLElement).querySelectorAll("button")) {
      tab.addEventListener("click", () => {
        showTab(tab.value);
        host.go(host.place()); // hidden, the moves could not scroll to it
      });
    }
  }

  get begun() {
    return this.#reviewed.length > 0;
  }

  /** The moves that are judged so far, in per cent. */
  get #progress() {
    return Math.floor((100 * this.#verdicts.length) / (this.#reviewed.length - 1));
  }

  /**
   * Follows an edit. The review stands as long as the main line begins with its moves.
   * @param {MoveTree} tree
   */
  attach(tree) {
    this.#trail = trailTo(tree.end);
    if (this.#reviewed.some((fen, i) => this.#trail[i]?.fen !== fen)) this.#forget();
    this.#draw();
  }

  /** @param {Place} place */
  at(place) {
    const index = this.#trail.indexOf(place) - 1;
    return { verdict: /** @type {Verdict | undefined} */ (this.#verdicts[index]), decisive: index === this.#summary?.decisive };
  }

  /** @param {Place} place */
  pointAt(place) {
    const plies = this.#pliesAt(place);
    this.#graph.pointAt(plies, this.#trail[plies].name, this.#verdicts[plies - 1]);
  }

  /**
   * What a file is to say of the review so far, or null if there is none.
   * @returns {Annotation | null}
   */
  annotation() {
    const remarks = this.#verdicts.flatMap((verdict, i) => remarkOn(verdict, Number(this.#trail[i + 1].address)) ?? []);
    return this.begun ? { accuracy: this.#summary?.accuracy, remarks } : null;
  }

  /** @param {boolean} lead whether to end at the move that mattered most, unless the player has moved on */
  async run(lead) {
    this.#forget();
    const { signal } = this.#request;
    const from = this.#host.place();
    this.#reviewed = this.#trail.length > 1 ? this.#trail.map(({ fen }) => fen) : [];
    if (!this.begun) return;
    this.#draw();
    showTab("summary");
    try {
      for await (const { verdict, summary } of streamLines("/analysis/review", lineTo(this.#variant, this.#trail[this.#trail.length - 1]), signal)) {
        const shown = this.#progress;
        if (verdict) this.#verdicts.push(verdict);
        // However it stood at the end, a side that did not lose made no losing move.
        const spared = summary?.decisive !== undefined && this.#unbeaten.includes(this.#trail[summary.decisive].turn);
        if (summary) this.#summary = spared ? { ...summary, decisive: undefined } : summary;
        // Drawing goes over the whole game, so a long one is drawn once for each per cent.
        if (summary || this.#progress > shown) this.#draw();
        if (this.#trail[this.#verdicts.length] === this.#host.place() || summary) this.#host.judged();
      }
    } catch (error) {
      this.#forget();
      this.#draw();
      this.#host.say(`${apiError(error).message} ${t("review.cut_short")}`);
    }
    if (signal.aborted) return;
    this.#keepMistakes();
    if (lead && this.#host.place() === from) this.#lead();
  }

  #forget() {
    this.#request.abort();
    this.#request = new AbortController();
    this.#reviewed = [];
    this.#verdicts = [];
    this.#summary = null;
    showTab("moves");
  }

  #draw() {
    const plies = Math.max(0, this.#reviewed.length - 1);
    const working = this.begun && !this.#summary;
    find("#viewer", HTMLElement).classList.toggle("reviewed", this.begun);
    find("#tabs", HTMLElement).hidden = !this.begun;
    this.#start.hidden = this.#summary !== null;
    this.#next.hidden = this.#summary === null || this.#lessons().length === 0;
    enable(this.#start, !working && this.#trail.length > 1);
    setText("#start-review span", working ? t("review.working", { percent: this.#progress }) : t("review.start"));
    this.#graph.draw(this.#verdicts, plies);
    showReport(this.#verdicts, this.#summary, this.#trail.slice(1), (place) => this.#visit(place));
    for (const [i, place] of this.#trail.slice(1).entries()) {
      const judgement = this.#verdicts[i]?.judgement;
      // An annotator's own mark stays as it is, and takes only the colour.
      if (judgement) Object.assign(buttonOf(place).dataset, { judgement, sign: /[!?]$/.test(place.name) ? "" : (signs[judgement] ?? "") });
      else delete place.button?.dataset.judgement;
    }
  }

  /** The moves worth a visit, by index: the player's own faults, and of those the serious ones if there are any. */
  #lessons() {
    const own = [...this.#verdicts.entries()].filter(([, { fault, played }]) => fault && (this.#seats.length === 0 || this.#seats.includes(played.side)));
    const serious = own.filter(([i, { judgement }]) => judgement !== "inaccuracy" || i === this.#summary?.decisive);
    return (serious.length > 0 ? serious : own).map(([i]) => i);
  }

  #lead() {
    const lessons = this.#lessons();
    const first = lessons.find((i) => i === this.#summary?.decisive) ?? lessons.at(0);
    if (first !== undefined) this.#visit(this.#trail[first + 1]);
    else this.#host.say(this.#seats.length === 1 ? t("review.clean") : t("review.done"));
  }

  #goToNext() {
    const lessons = this.#lessons();
    const plies = this.#pliesAt(this.#host.place());
    this.#visit(this.#trail[(lessons.find((i) => i >= plies) ?? lessons[0]) + 1]);
  }

  /** @param {Place} place */
  #visit(place) {
    this.#host.go(place);
    revealVerdict();
  }

  /**
   * Where a place is in the reviewed moves, or where its line leaves them.
   * @param {Place} place
   */
  #pliesAt(place) {
    const plies = this.#trail.indexOf(trailTo(place).findLast(({ main }) => main) ?? place);
    return Math.max(0, Math.min(plies, this.#reviewed.length - 1));
  }

  #keepMistakes() {
    const game = new URLSearchParams(location.search).get("game");
    for (const [i, { clear, played, best }] of this.#verdicts.entries()) {
      if (!clear || !this.#seats.includes(played.side)) continue;
      keepMistake({
        variant: this.#variant, fen: this.#trail[i].fen, played: played.move, best: best.move,
        line: best.line.map(({ move }) => move), source: `/analysis?game=${game}&review&at=${i + 1}`,
      });
    }
  }
}
