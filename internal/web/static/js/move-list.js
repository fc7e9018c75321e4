/** @import {Ply} from "./types.js" */
import { html } from "./dom.js";
import { reveal, Stepper } from "./stepper.js";
import { sideName, t } from "./text.js";

/** A list of moves, with buttons and keys to step through them. */
export class MoveList {
  #list = html("ol");
  #none = html("p", { class: "hint" }, t("moves.none"));
  #scroller = html("div", { class: "scroller" }, this.#none, this.#list);
  /** @type {HTMLButtonElement[]} One for each ply. */
  #moves = [];
  #listed = "";
  #current = 0;
  /** @type {(plies: number) => void} */
  #onSelect;

  /** @type {Stepper<number>} */
  #stepper = new Stepper(
    (step) => ({ first: 0, previous: Math.max(0, this.#current - 1), next: Math.min(this.#moves.length, this.#current + 1), last: this.#moves.length })[step],
    (plies) => this.#onSelect(plies),
  );

  element = html("div", { class: "move-list" }, this.#stepper.element, this.#scroller);

  /** @param {(plies: number) => void} onSelect asks for the position after that many plies */
  constructor(onSelect) {
    this.#onSelect = onSelect;
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    this.#stepper.handleKey(event);
  }

  /**
   * @param {Ply[]} plies
   * @param {number} current how many of them the board shows
   */
  show(plies, current) {
    const hadFocus = this.#list.contains(document.activeElement);
    const listed = plies.map((ply) => ply.move).join();
    if (listed !== this.#listed) this.#fill(plies);
    this.#listed = listed;
    this.#current = current;
    this.#none.hidden = plies.length > 0;
    this.#stepper.show(current);

    // One tab stop for the whole list, however long the game.
    const stop = this.#moves.at(Math.max(0, current - 1));
    for (const [i, move] of this.#moves.entries()) {
      move.setAttribute("aria-current", String(i + 1 === current));
      move.tabIndex = move === stop ? 0 : -1;
    }
    if (!stop) return;
    if (hadFocus) stop.focus({ preventScroll: true });
    reveal(this.#scroller, stop, 4);
  }

  /** @param {Ply[]} plies */
  #fill(plies) {
    this.#list.replaceChildren();
    this.#moves = plies.map(({ move, side }, i) => {
      const number = Math.floor(i / 2) + 1;
      const button = html("button", { type: "button", "aria-label": t("moves.label", { number, side: sideName(side), move }) }, move);
      button.addEventListener("click", () => this.#onSelect(i + 1));
      if (i % 2 === 0) this.#list.append(html("li", {}, html("span", { "aria-hidden": "true" }, String(number))));
      this.#list.lastElementChild?.append(button);
      return button;
    });
  }
}
