/** @import {Verdict} from "./types.js" */
import { find, html, svg } from "../dom.js";
import { t } from "../text.js";
import { percent } from "./wording.js";

/** Gold's winning chances through a game. Touching it goes to a move. */
export class Graph {
  #element = find("#graph", HTMLElement);
  #area = svg("path");
  #dots = html("div");
  #plies = 1;

  /** @param {(plies: number) => void} onSelect */
  constructor(onSelect) {
    this.#element.append(svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, this.#area), this.#dots);
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.#element.addEventListener(type, (event) => {
        if (event.buttons === 1) onSelect(this.#pliesAt(event));
      });
    }
  }

  /**
   * @param {Verdict[]} verdicts so far
   * @param {number} plies in the whole game; 0 hides the graph
   */
  draw(verdicts, plies) {
    this.#element.hidden = plies === 0;
    this.#element.ariaValueMax = String((this.#plies = Math.max(plies, 1)));
    const [first] = verdicts;
    const start = first ? first.chances + (first.played.side === "white" ? first.cost : -first.cost) : 0.5;
    const points = [start, ...verdicts.map(({ chances }) => chances)].map((chances, i) => `${i / this.#plies} ${1 - chances}`);
    this.#area.setAttribute("d", `M0 1L${points.join("L")}V1Z`);
    this.#element.style.setProperty("--done", String(verdicts.length / this.#plies));
    this.#dots.replaceChildren(...verdicts.flatMap(({ judgement, chances, fault }, i) => {
      if (!fault) return [];
      const dot = html("i", { "data-judgement": judgement, "data-plies": String(i + 1) });
      dot.style.left = `${(100 * (i + 1)) / this.#plies}%`;
      dot.style.top = `${100 * (1 - chances)}%`;
      return dot;
    }));
  }

  /**
   * @param {number} plies
   * @param {string} name of the move
   * @param {Verdict} [verdict]
   */
  pointAt(plies, name, verdict) {
    this.#element.style.setProperty("--at", String(plies / this.#plies));
    this.#element.ariaValueNow = String(plies);
    this.#element.ariaValueText = verdict ? t("review.graph_value", { move: name, percent: percent(verdict.chances) }) : name;
  }

  /**
   * A finger is wider than a move, so a marked move draws a touch to itself.
   * @param {PointerEvent} event
   */
  #pliesAt({ clientX, type }) {
    const reach = type === "pointerdown" ? 10 : 0;
    const { left, width } = this.#element.getBoundingClientRect();
    const distance = (/** @type {number} */ plies) => Math.abs(left + (width * plies) / this.#plies - clientX);
    const [marked] = [...this.#dots.querySelectorAll("i")].map((dot) => Number(dot.dataset.plies)).sort((a, b) => distance(a) - distance(b));
    if (marked && distance(marked) < reach) return marked;
    return Math.round(this.#plies * Math.min(1, Math.max(0, (clientX - left) / width)));
  }
}
