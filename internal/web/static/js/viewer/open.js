// What the pages that show a game in the viewer have in common.

/** @import {Entry, GameFacts, GameRecord, Side} from "../types.js" */
/** @import {Setting} from "./viewer.js" */
import { apiError, upload } from "../api.js";
import { find, html, setText, settle } from "../dom.js";
import { resultOf, titleOf } from "../files/entry.js";
import { t } from "../text.js";
import { sharedPDN } from "./share.js";
import { Viewer } from "./viewer.js";

/** @type {Side[]} */
const sides = ["white", "black"];

/**
 * The game in the address, if there is one. It holds any edits, so it takes the original's place.
 * @returns {Promise<GameRecord | null>}
 */
export async function sharedRecord() {
  const shared = await sharedPDN();
  return shared ? upload("/pdn/game", {}, shared) : null;
}

/**
 * @param {string} variant
 * @param {string} pdn
 * @returns {Promise<GameRecord>}
 */
export function readRecord(variant, pdn) {
  return upload("/pdn/game", { variant }, new Blob([pdn]));
}

/**
 * @param {GameRecord} record
 * @param {Entry} entry its players, event and result
 * @param {Setting["source"]} source
 * @param {GameFacts} [game] if it was played here
 */
export function openViewer(record, entry, source, game) {
  document.title = `${titleOf(entry)} · ${t("site.name")}`;
  for (const side of sides) {
    setText(`#seat-${side} strong`, entry[side] ?? t(`side.${side}`));
    setText(`#player-${side}`, entry[side] ?? t(`side.${side}`));
  }
  setText("#about", [entry.event, entry.date, t(`variant.${record.variant}.full`)].filter(Boolean).join(" · "));
  setText("#result", resultOf(entry));
  find("#tags", HTMLElement).replaceChildren(...record.tags.flatMap(({ name, value }) => [html("dt", {}, name), html("dd", {}, value)]));
  settle("#viewer", true);
  const drawn = ["1/2-1/2", "1-1"].includes(entry.result ?? "");
  const unbeaten = sides.filter((side) => drawn || game?.status === `${side}_won`);
  new Viewer(record, { source, seats: game?.seats ?? [], unbeaten, entry });
}

/** @param {unknown} error */
export function showUnavailable(error) {
  setText("#unavailable-reason", apiError(error).message);
  settle("#viewer", false);
  find("#unavailable", HTMLElement).hidden = false;
}
