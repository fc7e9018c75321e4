/** @import {Overlay} from "../board/overlay.js" */
/** @import {Ply} from "../types.js" */
/** @import {BestLine, Outlook} from "./types.js" */
import { apiError } from "../api.js";
import { find, html, setText } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { sideName, t } from "../text.js";
import { streamLines } from "./stream.js";
import { percent } from "./wording.js";

/** @typedef {{variant: string, fen: string, moves: string}} Subject */

const men = new Intl.NumberFormat(document.documentElement.lang, { signDisplay: "exceptZero", minimumFractionDigits: 2 });
/** A line further behind the best than this, in hundredths of a man, gets no arrow. */
const arrowMargin = 30;

/** The engine's best lines, with their arrows and the evaluation bar. */
export class EnginePanel {
  #switch = find("#engine-switch", HTMLButtonElement);
  #bar = find("#bar", HTMLElement);
  /** The rows outlast each depth, so that a tap is never lost to a new one. */
  #rows = [...find("#lines", HTMLElement).querySelectorAll("button")];
  #overlay;
  #on;
  /** @type {Subject | null} */
  #subject = null;
  /** @type {BestLine[]} */
  #lines = [];
  #search = new AbortController();

  /**
   * @param {Overlay} overlay
   * @param {string} preference where this kind of page remembers the switch
   * @param {boolean} startsOn
   * @param {(ply: Ply) => void} play
   */
  constructor(overlay, preference, startsOn, play) {
    this.#overlay = overlay;
    this.#on = recall(preference, startsOn);
    this.#switch.addEventListener("click", () => {
      remember(preference, (this.#on = !this.#on));
      this.#restart();
    });
    for (const [i, row] of this.#rows.entries()) row.addEventListener("click", () => this.#lines[i] && play(this.#lines[i].line[0]));
    document.addEventListener("visibilitychange", () => this.#restart());
  }

  /** @param {Subject | null} subject null to keep the engine's opinion back */
  show(subject) {
    if (JSON.stringify(subject) === JSON.stringify(this.#subject)) return;
    this.#subject = subject;
    this.#restart();
  }

  async #restart() {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    const subject = this.#on && !document.hidden ? this.#subject : null;
    this.#switch.ariaChecked = String(this.#on);
    find("#lines", HTMLElement).hidden = !this.#on;
    this.#bar.hidden = !subject;
    this.#showLines([], false);
    setText("#depth", subject ? t("analysis.thinking") : "");
    if (!subject) return;
    try {
      for await (const outlook of streamLines("/analysis/lines", subject, signal)) this.#showOutlook(outlook);
    } catch (error) {
      setText("#depth", apiError(error).message);
    }
  }

  /** @param {Outlook} outlook */
  #showOutlook(outlook) {
    this.#bar.style.setProperty("--chances", String(outlook.chances));
    this.#bar.ariaValueNow = String(percent(outlook.chances));
    setText("#depth", standingText(outlook));
    this.#showLines(outlook.lines, outlook.exact ?? false);
  }

  /**
   * @param {BestLine[]} lines
   * @param {boolean} exact
   */
  #showLines(lines, exact) {
    this.#lines = lines;
    this.#overlay.clear();
    for (const [i, row] of this.#rows.entries()) {
      const best = lines.at(i);
      row.classList.toggle("vacant", !best);
      if (!best) continue;
      const moves = best.line.map(({ move }) => move);
      row.dataset.ahead = best.score > 0 ? "white" : best.score < 0 ? "black" : "";
      row.children[0].textContent = scoreText(best, exact);
      row.children[1].replaceChildren(html("b", {}, moves[0]), ` ${moves.slice(1).join(" ")}`);
      if (Math.abs(best.score - lines[0].score) <= arrowMargin) this.#overlay.arrow(best.line[0], i === 0 ? "best" : "other");
    }
  }
}

/**
 * @param {BestLine} line
 * @param {boolean} exact
 */
function scoreText({ score, plies }, exact) {
  if (plies) return t("analysis.wins_in", { sign: score > 0 ? "+" : "−", moves: Math.ceil(plies / 2) });
  return exact ? t("analysis.draw") : men.format(score / 100).replace("-", "−");
}

/** @param {Outlook} outlook */
function standingText({ lines: [best], chances, depth = 0, exact, status }) {
  const side = sideName(chances > 0.5 ? "white" : "black");
  if (status) return status === "draw" ? t("status.draw") : t("status.won", { side });
  if (best.plies) return t("analysis.exact_win", { side, count: Math.ceil(best.plies / 2) });
  return exact ? t("analysis.exact_draw") : t("analysis.depth", { depth });
}
