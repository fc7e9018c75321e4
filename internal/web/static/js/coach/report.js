// The summary of a review: accuracy, counts and turning points.

/** @import {Place} from "../viewer/tree.js" */
/** @import {Summary, Verdict} from "./types.js" */
import { find, html, setText } from "../dom.js";
import { t } from "../text.js";
import { judgementText, sentence, signs, swingText } from "./wording.js";

/**
 * @param {Verdict[]} verdicts
 * @param {Summary | null} summary null until the review is done
 * @param {Place[]} places one for each move
 * @param {(place: Place) => void} visit
 */
export function showReport(verdicts, summary, places, visit) {
  for (const side of /** @type {const} */ (["white", "black"])) {
    const accuracy = summary?.accuracy[side];
    setText(`#accuracy-${side}`, accuracy === undefined ? "–" : t("review.percent", { percent: accuracy }));
    for (const grade of Object.keys(signs)) {
      setText(`#${grade}-${side}`, String(verdicts.filter(({ judgement, played }) => judgement === grade && played.side === side).length));
    }
  }
  find("#no-turning-points", HTMLElement).hidden = summary?.turningPoints.length !== 0;
  find("#turning-points", HTMLElement).replaceChildren(...(summary?.turningPoints ?? []).map((i) => {
    const verdict = verdicts[i];
    const button = html("button", { type: "button" },
      html("span", { class: "chip", "data-side": verdict.played.side }),
      html("strong", {}, `${places[i].name} `, tag(verdict, i === summary?.decisive)),
      html("span", {}, verdict.fault ? sentence(verdict.fault) : ""),
      html("small", {}, swingText(verdict)));
    button.addEventListener("click", () => visit(places[i]));
    return html("li", {}, button);
  }));
}

/**
 * The judgement as a coloured label.
 * @param {Verdict} verdict
 * @param {boolean} [decisive]
 */
export function tag(verdict, decisive = false) {
  return html("span", { class: "tag", "data-judgement": verdict.judgement }, decisive ? t("review.decisive") : judgementText(verdict));
}

/** On a small phone the board and the verdict fit the screen together only without the masthead. */
export function revealVerdict() {
  scrollTo({ top: 0 });
  find("#status", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @param {string} name of the page of the record to show: "moves" or "summary" */
export function showTab(name) {
  for (const tab of find("#tabs", HTMLElement).querySelectorAll("button")) {
    tab.ariaPressed = String(tab.value === name);
    find(`#${tab.getAttribute("aria-controls")}`, HTMLElement).hidden = tab.value !== name;
  }
}
