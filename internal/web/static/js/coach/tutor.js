/** @import {Ply} from "../types.js" */
/** @import {Stage} from "../viewer/stage.js" */
/** @import {Place} from "../viewer/tree.js" */
/** @import {Verdict} from "./types.js" */
import { apiError, post } from "../api.js";
import { destination } from "../board/paths.js";
import { find, html, setText } from "../dom.js";
import { sideName, t } from "../text.js";
import { lineTo } from "../viewer/tree.js";
import { revealVerdict, tag } from "./report.js";
import { sentence, signs } from "./wording.js";

/**
 * @typedef {object} Lesson a faulty move of the game
 * @property {Place} place after it
 * @property {Place} before
 * @property {Verdict} verdict
 */

/** Explains a judged move beside the board, shows it on the board, and lets the player try again. */
export class Tutor {
  #variant;
  #stage;
  #overlay;
  #go;
  #leave;
  /** @type {Lesson | null} */
  #lesson = null;
  /** Counts what is shown, so that a late answer can be dropped. */
  #turns = 0;
  /** Whether the board has left the game, to show a line or take a try. */
  aside = false;

  /**
   * @param {string} variant
   * @param {Stage} stage
   * @param {(place: Place) => void} go
   * @param {(before: Place) => void} leave the board is about to leave the game at a place
   */
  constructor(variant, stage, go, leave) {
    this.#variant = variant;
    this.#stage = stage;
    this.#overlay = stage.overlay();
    this.#go = go;
    this.#leave = leave;
  }

  /**
   * @param {Place} place
   * @param {{verdict?: Verdict, decisive: boolean}} review what it says of the place
   */
  show(place, { verdict, decisive }) {
    this.aside = false;
    this.#lesson = verdict?.fault && place.parent ? { place, before: place.parent, verdict } : null;
    this.#tell(place.name, verdict && tag(verdict, decisive), verdict?.fault ? sentence(verdict.fault) : "", verdict?.tip);
    if (!this.#lesson) return this.#offer({});
    const lesson = this.#lesson;
    this.#mark(lesson.verdict);
    this.#offer({
      ...(lesson.verdict.refutation && { "review.why": () => this.#showWhy(lesson) }),
      "review.retry": () => this.#ask(lesson),
      "review.better": () => this.#showBest(lesson),
    });
  }

  /**
   * Judges a move that the player has tried in place of the game's.
   * @param {string} move
   */
  async judge(move) {
    const lesson = this.#lesson;
    if (!lesson) return;
    const turn = this.#tell(t("review.checking", { move }));
    const line = lineTo(this.#variant, lesson.before);
    try {
      /** @type {Verdict} */
      const tried = await post("/analysis/verdict", { ...line, moves: `${line.moves} ${move}` });
      if (turn === this.#turns) this.#answer(lesson, tried.played.fen === lesson.place.fen ? lesson.verdict : tried);
    } catch (error) {
      if (turn !== this.#turns) return;
      this.#ask(lesson);
      setText("#notice", apiError(error).message);
    }
  }

  /**
   * @param {Lesson} lesson
   * @param {Verdict} tried
   */
  #answer(lesson, tried) {
    const { played, best, fault } = tried;
    if (fault) {
      this.#tell(played.move, tag(tried), tried === lesson.verdict ? t("review.same") : sentence(fault));
      this.#offer({ "review.retry": () => this.#ask(lesson), "review.better": () => this.#showBest(lesson) });
      this.#play(lesson.before, [played, ...(tried.refutation ?? [])], 1, "bad");
      return;
    }
    const isBest = best.move === played.move;
    this.#tell(t("review.found", { move: played.move }), tag(tried), isBest ? sentence(best.reason) : t("review.as_good", { move: best.move }));
    this.#offerWayBack(lesson);
    this.#play(lesson.before, isBest ? best.line : [played], 1, "best");
  }

  /** @param {Lesson} lesson */
  #showWhy(lesson) {
    this.#go(lesson.place);
    this.aside = true;
    this.#leave(lesson.place);
    this.#play(lesson.place, lesson.verdict.refutation ?? [], 0, "bad");
  }

  /** @param {Lesson} lesson */
  #ask(lesson) {
    const { played } = lesson.verdict;
    this.#stepAside(lesson);
    this.#tell(t("review.find"), undefined, t("review.find_detail", { side: sideName(played.side), move: played.move }));
    this.#offer({ "review.better": () => this.#showBest(lesson), "review.back": () => this.#go(lesson.place) });
    this.#stage.show(lesson.before, true);
    this.#overlay.arrow(played, "bad");
  }

  /** @param {Lesson} lesson */
  #showBest(lesson) {
    const { best } = lesson.verdict;
    this.#stepAside(lesson);
    this.#tell(t("review.better_was", { move: best.move }), undefined, sentence(best.reason));
    this.#offerWayBack(lesson);
    this.#play(lesson.before, best.line, 0, "best");
  }

  /** @param {Lesson} lesson */
  #offerWayBack(lesson) {
    this.#offer({ "review.play_on": () => find("#play-from", HTMLElement).click(), "review.back": () => this.#go(lesson.place) });
  }

  /** @param {Lesson} lesson */
  #stepAside(lesson) {
    this.aside = true;
    this.#leave(lesson.before);
  }

  /**
   * Plays a line slowly, with an arrow ahead of each move.
   * @param {Place} from
   * @param {Ply[]} line
   * @param {number} shown how many of its moves are on the board already
   * @param {"best" | "bad"} tone
   */
  #play(from, line, shown, tone) {
    this.#stage.play(from, line, shown, (ply) => {
      this.#overlay.clear();
      if (ply) this.#overlay.arrow(ply, (ply.side === this.#lesson?.verdict.played.side) === (tone === "best") ? tone : "other");
    });
  }

  /** @param {Verdict} verdict */
  #mark({ played, judgement, refutation }) {
    if (refutation) this.#overlay.arrow(refutation[0], "bad");
    this.#overlay.badge(destination(played), judgement, signs[judgement] ?? "");
  }

  /**
   * @param {string} headline
   * @param {HTMLElement} [label]
   * @param {string} [text]
   * @param {Verdict["tip"]} [tip]
   */
  #tell(headline, label, text = "", tip = undefined) {
    this.#overlay.clear();
    setText("#headline", headline);
    setText("#notice", "");
    find("#grade", HTMLElement).replaceChildren(label ?? "");
    const link = tip ? [" ", html("a", { class: "rule-link", href: tip.path }, t("review.tip", { title: tip.title }))] : [];
    find("#verdict", HTMLElement).replaceChildren(...(text ? [text, ...link] : []));
    return ++this.#turns;
  }

  /** @param {Record<string, () => void>} actions by the key of their button's text */
  #offer(actions) {
    const row = find("#coaching", HTMLElement);
    if (row.contains(document.activeElement)) find("#status", HTMLElement).focus({ preventScroll: true });
    row.replaceChildren(...Object.entries(actions).map(([key, action]) => {
      const button = html("button", { type: "button", class: "button", "data-action": key }, t(key));
      button.addEventListener("click", action);
      return button;
    }));
    if (this.aside) revealVerdict();
  }
}
