/** @import {Ply} from "./types.js" */
import { html } from "./dom.js";
import { reveal, Stepper } from "./stepper.js";
import { sideName, t } from "./text.js";

/** A list comes in parts: those out of view are written later, and not laid out. move-list.css knows their height. */
const partPlies = 40;

/** A list of moves, with buttons and keys to step through them. */
export class MoveList {
  #list = html("div");
  #none = html("p", { class: "hint" }, t("moves.none"));
  #scroller = html("div", { class: "scroller" }, this.#none, this.#list);
  /** @type {HTMLButtonElement[]} One for each ply that is written. */
  #moves = [];
  /** @type {Ply[]} */
  #listed = [];
  /** @type {HTMLButtonElement | undefined} The one tab stop of the whole list, however long the game. */
  #stop;
  #current = 0;
  #timer = 0;
  /** @type {(plies: number) => void} */
  #onSelect;

  /** @type {Stepper<number>} */
  #stepper = new Stepper(
    (step) => ({ first: 0, previous: Math.max(0, this.#current - 1), next: Math.min(this.#listed.length, this.#current + 1), last: this.#listed.length })[step],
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
    this.#resize(plies);
    this.#write(Math.max(0, current - 1));
    this.#writeRest();
    this.#current = current;
    this.#none.hidden = plies.length > 0;
    this.#stepper.show(current);

    if (this.#stop) Object.assign(this.#stop, { ariaCurrent: "false", tabIndex: -1 });
    const stop = (this.#stop = this.#moves.at(Math.max(0, current - 1)));
    if (!stop) return;
    Object.assign(stop, { ariaCurrent: String(current > 0), tabIndex: 0 });
    if (hadFocus) stop.focus({ preventScroll: true });
    // Not at once, which would lay out the page before the board has changed, and again after.
    requestAnimationFrame(() => stop === this.#stop && reveal(this.#scroller, stop, 4));
  }

  /**
   * Keeps the moves that are listed already, so that a new one costs the same in any game.
   * @param {Ply[]} plies
   */
  #resize(plies) {
    const differs = this.#listed.findIndex((listed, i) => listed.move !== plies[i]?.move || listed.side !== plies[i].side);
    const kept = differs < 0 ? this.#listed.length : differs;
    this.#moves.splice(kept).forEach((button, i) => ((kept + i) % 2 === 0 ? button.parentElement : button)?.remove());
    this.#listed = [...plies];
    const parts = this.#list.children;
    while (parts.length > Math.ceil(plies.length / partPlies)) parts[parts.length - 1].remove();
    while (parts.length * partPlies < plies.length) this.#list.append(html("ol", { start: String((parts.length * partPlies) / 2 + 1) }));
  }

  /** @param {number} ply any in the part to write */
  #write(ply) {
    const first = ply - (ply % partPlies);
    const part = this.#list.children[first / partPlies];
    for (let i = first; i < Math.min(first + partPlies, this.#listed.length); i++) {
      if (this.#moves[i]) continue;
      const { move, side } = this.#listed[i];
      const number = Math.floor(i / 2) + 1;
      const label = t("moves.label", { number, side: sideName(side), move });
      const button = html("button", { type: "button", tabindex: "-1", "aria-current": "false", "aria-label": label }, move);
      button.addEventListener("click", () => this.#onSelect(i + 1));
      if (i % 2 === 0) part.append(html("li", {}, html("span", { "aria-hidden": "true" }, String(number))));
      part.lastElementChild?.append((this.#moves[i] = button));
    }
  }

  /** One part at a time, so that the board answers meanwhile. */
  #writeRest() {
    clearTimeout(this.#timer);
    const missing = this.#listed.findLastIndex((_, i) => !this.#moves[i]);
    if (missing < 0) return;
    this.#timer = setTimeout(() => {
      this.#write(missing);
      this.#writeRest();
    }, 20);
  }
}
