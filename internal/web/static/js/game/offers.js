// What waits for a player's answer in an online game.

/** @import {LiveGame} from "./live.js" */
import { find, html, setText } from "../dom.js";
import { timeText } from "../online/times.js";
import { t } from "../text.js";
import { mayMove } from "./standing.js";
import { nameOf } from "./wording.js";

/** @typedef {Parameters<LiveGame["act"]>[0]} Action */
/** @typedef {{text: string, answers: [label: string, action: Action | "follow"][]}} Prompt */

/** @type {Record<string, Action>} Asking for the same thing accepts an offer. */
const accepting = { draw: "draw", takeback: "undo", rematch: "rematch" };
const tickMs = 500;
/** A page that is only being reloaded is not worth a word. */
const mentionAbsenceBelowMs = 110_000;

export class Offers {
  #live;
  #answer;
  #answers = "";

  /**
   * @param {LiveGame} live
   * @param {(action: Action | "follow") => void} answer
   */
  constructor(live, answer) {
    this.#live = live;
    this.#answer = answer;
    if (live.game.opponent === "friend") setInterval(() => this.show(), tickMs);
  }

  show() {
    const { text, answers } = this.#prompt() ?? { text: "", answers: [] };
    find("#offer", HTMLElement).hidden = text === "";
    // A countdown is not read out at each tick.
    find("#offer-text", HTMLElement).ariaLive = answers.length === 0 && text ? "off" : "polite";
    setText("#offer-text", text);
    if (this.#answers === answers.join()) return;
    this.#answers = answers.join();
    find("#offer-answers", HTMLElement).replaceChildren(...answers.map(([label, action], i) => {
      const button = html("button", { type: "button", class: i === 0 && action !== "decline" ? "button primary" : "button", "data-answer": action }, t(label));
      button.addEventListener("click", () => this.#answer(action));
      return button;
    }));
    find("#offer", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @returns {Prompt | undefined} */
  #prompt() {
    const { game, received } = this.#live;
    const { offer, seats, claimIn } = game;
    if (game.rematch) return { text: t("offer.rematch_begun"), answers: [["offer.follow", "follow"]] };
    if (seats.length === 0) return undefined;
    const wait = claimIn === undefined || mayMove(game) ? Infinity : claimIn - (Date.now() - received);
    if (wait <= 0) return { text: t("offer.left", { name: nameOf(game, game.turn) }), answers: [["offer.claim", "claim"]] };
    if (offer && seats.includes(offer.by)) return { text: t(`offer.${offer.kind}.mine`), answers: [["offer.withdraw", "decline"]] };
    if (offer) {
      return { text: t(`offer.${offer.kind}`, { name: nameOf(game, offer.by) }), answers: [["offer.accept", accepting[offer.kind]], ["offer.decline", "decline"]] };
    }
    if (wait < mentionAbsenceBelowMs) return { text: t("offer.away", { name: nameOf(game, game.turn), time: timeText(wait + 999) }), answers: [] };
    return undefined;
  }
}
