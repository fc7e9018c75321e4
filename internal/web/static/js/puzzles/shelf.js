// What the front pages of the puzzles and the endings share.

/** @import {Layout, Placement} from "../types.js" */
import { apiError } from "../api.js";
import { thumbnail } from "../board/thumbnail.js";
import { control, find, setText } from "../dom.js";
import { recall, remember } from "../preferences.js";

/** The variant in the page's address, or else the one that the player last chose. */
export function wantedVariant() {
  return new URLSearchParams(location.search).get("variant") ?? recall("variant", "american");
}

/**
 * Fills the page for the chosen variant: now, when the choice changes, and on coming back to it.
 * @template T
 * @param {(variant: string) => Promise<T>} load
 * @param {(loaded: T) => void} show
 * @returns {() => void} fills it again
 */
export function connectVariants(load, show) {
  const form = find("#variants", HTMLFormElement);
  const choice = control(form, "variant");
  async function refresh() {
    const variant = choice.value;
    try {
      const loaded = await load(variant);
      if (variant !== choice.value) return;
      setText("#error", "");
      show(loaded);
    } catch (error) {
      setText("#error", apiError(error).message);
    }
  }
  // A name that is no variant's leaves the first one chosen.
  for (const name of ["american", wantedVariant()]) choice.value = name;
  form.addEventListener("change", () => {
    remember("variant", choice.value);
    history.replaceState(null, "", `?variant=${choice.value}`);
    refresh();
  });
  addEventListener("pageshow", (event) => event.persisted && refresh());
  refresh();
  return refresh;
}

/**
 * A position as the side to move sees it.
 * @param {Layout} board
 * @param {Placement} start
 */
export function preview(board, { pieces, turn }) {
  return thumbnail(board, pieces, turn === "black");
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export function address(path, query) {
  return `${path}?${new URLSearchParams(query)}`;
}
