// A game as a tree of positions, and as the running text of a book.

/** @import {Step} from "../stepper.js" */
/** @import {GameRecord, Line, Note, Piece, Side} from "../types.js" */
import { html } from "../dom.js";
import { opponentOf } from "../game/standing.js";
import { offsetIn, reveal } from "../stepper.js";
import { t } from "../text.js";

/**
 * A position, reached by a `ply` or else set up with `pieces`.
 * @typedef {object} Place
 * @property {number} id its rank in the text
 * @property {Place | null} parent
 * @property {Place[]} children the line's own continuation first
 * @property {boolean} branches whether it begins a variation
 * @property {boolean} main whether it is in the main line
 * @property {string} [address] by which the server edits it; none where a set-up follows at once
 * @property {string} name
 * @property {string} fen
 * @property {Side} turn
 * @property {Line["plies"][number]} [ply]
 * @property {Piece[]} [pieces]
 * @property {string[]} comments
 * @property {HTMLButtonElement} button
 */

/** The signs that books print for PDN's numbered glyphs. */
const glyphs = new Map(Object.entries({ $7: "□", $10: "=", $13: "∞", $14: "+=", $15: "=+", $16: "±", $17: "∓", $18: "+−", $19: "−+" }));

/** A longer main line is written in passages, so that the browser lays out only those in view. */
const passagePlies = 120;

export class MoveTree {
  /** @type {Place[]} */
  places = [];
  element = html("div", { class: "notation" });
  #onSelect;
  #current;

  /**
   * @param {GameRecord} record
   * @param {(place: Place) => void} onSelect
   */
  constructor(record, onSelect) {
    this.#onSelect = onSelect;
    const { fen, turn, pieces } = record.start;
    const passage = this.#addPassage();
    this.#current = this.#add(null, false, { fen, turn, pieces, name: t("viewer.start") }, passage);
    this.#write(record, this.#current, false, passage, "");
  }

  /** The last place of the main line. */
  get end() {
    return this.places.findLast((place) => place.main) ?? this.places[0];
  }

  /** @param {Step} step */
  target(step) {
    let place = this.#current;
    if (step === "first") return this.places[0];
    if (step === "previous") return place.parent ?? place;
    const next = () => place.children.find((child) => !child.branches);
    if (step === "next") return place.children[0] ?? place;
    for (let child = next(); child; child = next()) place = child;
    return place;
  }

  /**
   * The move played instead of the current one, so many variations down.
   * @param {number} offset
   */
  alternative(offset) {
    const siblings = this.#current.parent?.children ?? [];
    return siblings.length > 1 ? siblings.at((siblings.indexOf(this.#current) + offset) % siblings.length) : undefined;
  }

  /**
   * @param {Place} place
   * @param {HTMLElement} scroller
   */
  show(place, scroller) {
    const hadFocus = this.element.contains(document.activeElement);
    // One tab stop for the whole text, however long the game.
    Object.assign(this.#current.button, { ariaCurrent: null, tabIndex: -1 });
    Object.assign(place.button, { ariaCurrent: "true", tabIndex: 0 });
    this.#current = place;
    if (hadFocus) place.button.focus({ preventScroll: true });
    // Not at once, which would lay out the page before the board has changed, and again after.
    requestAnimationFrame(() => place === this.#current && this.#scrollTo(place, scroller, hadFocus));
  }

  /**
   * @param {Place} place
   * @param {HTMLElement} scroller
   * @param {boolean} hadFocus
   */
  #scrollTo(place, scroller, hadFocus) {
    // On a phone only the top of the text is on the screen with the board.
    const cutOff = scroller.getBoundingClientRect().bottom > innerHeight;
    if (!place.parent) scroller.scrollTop = 0;
    else if (cutOff && !hadFocus) scroller.scrollTop = offsetIn(scroller, place.button) - 4;
    else reveal(scroller, place.button, scroller.clientHeight / 3);
  }

  #addPassage() {
    return this.element.appendChild(html("div", { class: "passage" }));
  }

  /**
   * @param {Place | null} parent
   * @param {boolean} branches
   * @param {Pick<Place, "name" | "fen" | "turn" | "ply" | "pieces">} facts
   * @param {HTMLElement} text
   * @param {string} [caption]
   */
  #add(parent, branches, facts, text, caption = facts.name) {
    const button = html("button", { type: "button", tabindex: "-1", class: facts.ply ? "move" : "move set-up" }, caption);
    /** @type {Place} */
    const place = { ...facts, id: this.places.length, parent, branches, main: !branches && (parent?.main ?? true), children: [], comments: [], button };
    button.addEventListener("click", () => this.#onSelect(place));
    parent?.children[branches ? "push" : "unshift"](place);
    this.places.push(place);
    text.append(button, " ");
    return place;
  }

  /**
   * @param {Line} line
   * @param {Place} from
   * @param {boolean} isVariation
   * @param {HTMLElement} text
   * @param {string} [prefix] of the addresses of its places, if they have any
   */
  #write(line, from, isVariation, text, prefix) {
    let place = from;
    let interrupted = true;
    /** @type {string[]} What a variation says before its first move. */
    const preface = [];
    const branches = () => isVariation && place === from;
    /**
     * @param {Note[] | undefined} notes
     * @param {Place} branch where their variations start
     * @param {number} plies of the line, before the notes
     */
    const annotate = (notes, branch, plies) => {
      const address = prefix === undefined ? undefined : prefix + plies;
      let variations = 0;
      for (const { comment, glyph, variation, setup } of notes ?? []) {
        if (glyph) text.append(html("span", { class: "glyph" }, glyphs.get(glyph) ?? glyph), " ");
        else interrupted = true;
        if (setup) place = this.#add(place, branches(), { ...setup, name: t("viewer.setup") }, text);
        if (variation) {
          const inner = address && variation.plies.length > 0 ? `${address}.${variations++}.` : undefined;
          this.#write(variation, branch, true, text.appendChild(html("div", { class: "variation" })), inner);
        }
        if (comment) {
          (branches() ? preface : place.comments).push(comment);
          text.append(html("span", { class: "comment" }, comment), " ");
        }
      }
      if (!branches()) place.address = address;
    };

    annotate(line.notes, from, 0);
    for (const [i, ply] of line.plies.entries()) {
      if (!isVariation && i > 0 && i % passagePlies === 0) text = this.#addPassage();
      const before = place;
      const move = ply.move + (ply.strength ?? "");
      const name = `${ply.label} ${move}`;
      const caption = interrupted || !ply.label.endsWith("...") ? name : move;
      place = this.#add(before, branches(), { name, ply, fen: ply.fen, turn: opponentOf(ply.side) }, text, caption);
      place.comments.push(...preface.splice(0));
      interrupted = false;
      annotate(ply.notes, before, i + 1);
    }
  }
}

/**
 * The last set-up on the way to a place, and each place since.
 * @param {Place} place
 */
export function trailTo(place) {
  const trail = [place];
  while (place.ply && place.parent) trail.push((place = place.parent));
  return trail.reverse();
}

/** @param {Place} place */
export function sceneOf(place) {
  const trail = trailTo(place);
  return { start: trail[0].pieces ?? [], line: trail.flatMap(({ ply }) => ply ?? []), offer: null };
}

/**
 * A place as the server's coach reads it, with the moves that the draw rules count.
 * @param {string} variant
 * @param {Place} place
 */
export function lineTo(variant, place) {
  const trail = trailTo(place);
  return { variant, fen: trail[0].fen, moves: trail.flatMap(({ ply }) => ply?.move ?? []).join(" ") };
}
