import { enable, html, icon, onPress } from "./dom.js";
import { t } from "./text.js";

/** @typedef {"first" | "previous" | "next" | "last"} Step */

/** @type {[Step, string][]} */
const keys = [["first", "Home"], ["previous", "ArrowLeft"], ["next", "ArrowRight"], ["last", "End"]];

/**
 * The buttons and keys that step through a game.
 * @template Place
 */
export class Stepper {
  #steps = keys.map(([name, key]) => {
    const label = t(`moves.${name}`);
    const attributes = { type: "button", class: "tool", "aria-label": label, title: label, "data-step": name };
    return { name, key, button: html("button", attributes, icon(name)) };
  });
  #go;

  element = html("div", { class: "steps" }, ...this.#steps.map((step) => step.button));

  /**
   * @param {(step: Step) => Place} target where a step leads from the current place
   * @param {(place: Place) => void} onSelect
   */
  constructor(target, onSelect) {
    this.target = target;
    this.#go = (/** @type {Step} */ step) => onSelect(target(step));
    for (const { button, name } of this.#steps) onPress(button, () => this.#go(name));
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const step = this.#steps.find(({ key }) => key === event.key);
    if (!step || !isSpare(event)) return;
    event.preventDefault();
    this.#go(step.name);
  }

  /** @param {Place} current */
  show(current) {
    for (const { button, name } of this.#steps) enable(button, this.target(name) !== current);
  }
}

/**
 * Whether neither a field, the board nor the browser has a use for a key.
 * @param {KeyboardEvent} event
 */
export function isSpare(event) {
  return !(event.defaultPrevented || event.target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey);
}

/**
 * Not scrollIntoView, which would also scroll the board off a phone's screen.
 * @param {HTMLElement} scroller
 * @param {HTMLElement} move
 * @param {number} margin to keep clear around it
 */
export function reveal(scroller, move, margin) {
  const top = offsetIn(scroller, move);
  scroller.scrollTop = Math.max(Math.min(scroller.scrollTop, top - margin), top + move.offsetHeight + margin - scroller.clientHeight);
}

/**
 * How far down a scroller's content a move is.
 * @param {HTMLElement} scroller
 * @param {HTMLElement} move
 */
export function offsetIn(scroller, move) {
  return move.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;
}
