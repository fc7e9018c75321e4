// What the pages that show a game in the viewer have in common.

/** @import {Entry, GameRecord, Side} from "../types.js" */
/** @import {Setting} from "./viewer.js" */
import { apiError, upload } from "../api.js";
import { find, html, setText } from "../dom.js";
import { resultOf, titleOf } from "../files/entry.js";
import { t } from "../text.js";
import { sharedPDN } from "./share.js";
import { Viewer } from "./viewer.js";

/**
 * Reads a game. The PDN in the address, which holds any edits, takes its place.
 * @param {() => Promise<{variant: string, text: string}>} original
 * @returns {Promise<GameRecord>}
 */
export async function readRecord(original) {
  const shared = await sharedPDN();
  if (shared) return upload("/pdn/game", {}, shared);
  const { variant, text } = await original();
  return upload("/pdn/game", { variant }, new Blob([text]));
}

/**
 * @param {GameRecord} record
 * @param {Entry} entry its players, event and result
 * @param {Setting["source"]} source
 * @param {Side[]} [seats]
 */
export function openViewer(record, entry, source, seats = []) {
  document.title = `${titleOf(entry)} · ${t("site.name")}`;
  for (const side of /** @type {const} */ (["white", "black"])) {
    setText(`#seat-${side} strong`, entry[side] ?? t(`side.${side}`));
    setText(`#player-${side}`, entry[side] ?? t(`side.${side}`));
  }
  setText("#about", [entry.event, entry.date, t(`variant.${record.variant}.full`)].filter(Boolean).join(" · "));
  setText("#result", resultOf(entry));
  find("#tags", HTMLElement).replaceChildren(...record.tags.flatMap(({ name, value }) => [html("dt", {}, name), html("dd", {}, value)]));
  find("#viewer", HTMLElement).hidden = false;
  new Viewer(record, { source, seats, drawn: ["1/2-1/2", "1-1"].includes(entry.result ?? ""), entry });
}

/** @param {unknown} error */
export function showUnavailable(error) {
  setText("#unavailable-reason", apiError(error).message);
  find("#unavailable", HTMLElement).hidden = false;
}
