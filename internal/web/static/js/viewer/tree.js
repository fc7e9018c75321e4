// A game as a tree of positions.

/** @import {Step} from "../stepper.js" */
/** @import {GameRecord, Line, Note, Piece, Side} from "../types.js" */
import { opponentOf } from "../game/standing.js";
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
 * @property {string} caption its name in the text, where most moves need no number
 * @property {number} passage
 * @property {HTMLButtonElement} [button] once the text has it
 */

/** @typedef {Place | {glyph: string} | {comment: string} | {variation: Item[]}} Item a part of the text */

/** The text comes in passages, so that the browser lays out only those in view. */
const passagePlies = 120;

export class MoveTree {
  /** @type {Place[]} */
  places = [];
  /** @type {Item[][]} */
  passages = [[]];

  /** @param {GameRecord} record */
  constructor(record) {
    const [text] = this.passages;
    this.#read(record, this.#add(null, false, { ...record.start, name: t("viewer.start") }, text), false, text, "");
  }

  /** The last place of the main line. */
  get end() {
    return this.places.findLast((place) => place.main) ?? this.places[0];
  }

  /**
   * @param {Place} place
   * @param {Step} step
   */
  target(place, step) {
    if (step === "first") return this.places[0];
    if (step === "previous") return place.parent ?? place;
    const next = () => place.children.find((child) => !child.branches);
    if (step === "next") return place.children[0] ?? place;
    for (let child = next(); child; child = next()) place = child;
    return place;
  }

  /**
   * @param {Place | null} parent
   * @param {boolean} branches
   * @param {Pick<Place, "name" | "fen" | "turn" | "ply" | "pieces">} facts
   * @param {Item[]} text
   * @param {string} [caption]
   */
  #add(parent, branches, { name, fen, turn, ply, pieces }, text, caption = name) {
    const [id, passage, main] = [this.places.length, this.passages.length - 1, !branches && (parent?.main ?? true)];
    /** @type {Place} */
    const place = { id, name, fen, turn, ply, pieces, parent, branches, main, children: [], comments: [], caption, passage };
    parent?.children[branches ? "push" : "unshift"](place);
    this.places.push(place);
    text.push(place);
    return place;
  }

  /**
   * @param {Line} line
   * @param {Place} from
   * @param {boolean} isVariation
   * @param {Item[]} text
   * @param {string} [prefix] of the addresses of its places, if they have any
   */
  #read(line, from, isVariation, text, prefix) {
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
        if (glyph) text.push({ glyph });
        else interrupted = true;
        if (setup) place = this.#add(place, branches(), { ...setup, name: t("viewer.setup") }, text);
        if (variation) {
          const inner = address && variation.plies.length > 0 ? `${address}.${variations++}.` : undefined;
          const item = { variation: [] };
          text.push(item);
          this.#read(variation, branch, true, item.variation, inner);
        }
        if (comment) {
          (branches() ? preface : place.comments).push(comment);
          text.push({ comment });
        }
      }
      if (!branches()) place.address = address;
    };

    annotate(line.notes, from, 0);
    for (const [i, ply] of line.plies.entries()) {
      if (!isVariation && i > 0 && i % passagePlies === 0) this.passages.push((text = []));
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
 * The move played instead of a place's, so many variations down.
 * @param {Place} place
 * @param {number} offset
 */
export function alternative(place, offset) {
  const siblings = place.parent?.children ?? [];
  return siblings.length > 1 ? siblings.at((siblings.indexOf(place) + offset) % siblings.length) : undefined;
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
