// A game's tree as the running text of a book.

/** @import {Item, Place} from "./tree.js" */
import { html } from "../dom.js";
import { offsetIn, reveal } from "../stepper.js";

/** The signs that books print for PDN's numbered glyphs. */
const glyphs = new Map(Object.entries({ $7: "□", $10: "=", $13: "∞", $14: "+=", $15: "=+", $16: "±", $17: "∓", $18: "+−", $19: "−+" }));

/** The passage in view is written at once, and the others later, so that a long game opens as soon as a short one. */
export class Notation {
  element = html("div", { class: "notation" });
  /** @type {(Item[] | null)[]} What each passage has yet to write. */
  #unwritten;
  /** @type {Place | undefined} */
  #current;

  /**
   * @param {{places: Place[], passages: Item[][]}} tree
   * @param {(place: Place) => void} onSelect
   */
  constructor({ places, passages }, onSelect) {
    this.#unwritten = [...passages];
    this.element.append(...passages.map(() => html("div", { class: "passage" })));
    this.element.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && onSelect(places[Number(target.value)]));
    this.#writeRest();
  }

  /**
   * @param {Place} place
   * @param {HTMLElement} scroller
   */
  show(place, scroller) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#write(place.passage);
    // One tab stop for the whole text, however long the game.
    if (this.#current) Object.assign(buttonOf(this.#current), { ariaCurrent: null, tabIndex: -1 });
    const button = Object.assign(buttonOf(place), { ariaCurrent: "true", tabIndex: 0 });
    this.#current = place;
    if (hadFocus) button.focus({ preventScroll: true });
    // Not at once, which would lay out the page before the board has changed, and again after.
    requestAnimationFrame(() => {
      // On a phone only the top of the text is on the screen with the board.
      const cutOff = scroller.getBoundingClientRect().bottom > innerHeight;
      if (!place.parent) scroller.scrollTop = 0;
      else if (cutOff && !hadFocus) scroller.scrollTop = offsetIn(scroller, button) - 4;
      else reveal(scroller, button, scroller.clientHeight / 3);
    });
  }

  /** @param {number} passage */
  #write(passage) {
    write(this.#unwritten[passage] ?? [], this.element.children[passage]);
    this.#unwritten[passage] = null;
  }

  #writeRest() {
    setTimeout(() => {
      const next = this.#unwritten.findIndex(Boolean);
      if (next < 0 || !this.element.isConnected) return;
      this.#write(next);
      this.#writeRest();
    }, 20);
  }
}

/**
 * @param {Item[]} items
 * @param {Element} text
 */
function write(items, text) {
  for (const item of items) {
    if ("variation" in item) write(item.variation, text.appendChild(html("div", { class: "variation" })));
    else if ("glyph" in item) text.append(html("span", { class: "glyph" }, glyphs.get(item.glyph) ?? item.glyph), " ");
    else if ("comment" in item) text.append(html("span", { class: "comment" }, item.comment), " ");
    else text.append(buttonOf(item), " ");
  }
}

/** @param {Place} place */
export function buttonOf(place) {
  const { id, ply, caption } = place;
  return (place.button ??= html("button", { type: "button", tabindex: "-1", class: ply ? "move" : "move set-up", value: String(id) }, caption));
}
