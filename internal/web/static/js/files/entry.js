// How a game from a file is named, addressed and saved.

/** @import {Entry, PDNFault} from "../types.js" */
import { serverText, t } from "../text.js";

const longestName = 80;

/** @param {Entry} entry */
export function titleOf({ white, black, event, number }) {
  return white || black ? `${white ?? "?"} – ${black ?? "?"}` : (event ?? t("files.game", { number }));
}

/**
 * @param {string} file
 * @param {number} number
 */
export function viewerAddress(file, number) {
  return `/files/game?${new URLSearchParams({ file, game: String(number) })}`;
}

/** @param {PDNFault} fault */
export function faultText({ line, move, code, rule, message, needs }) {
  const cause = needs ? t(`files.needs_${needs}`) : serverText(message, `fault.${rule}`, `fault.${code}`);
  return move ? t("files.fault_move", { line, move, cause }) : t("files.fault", { line, cause });
}

/**
 * Makes a link save a game.
 * @param {HTMLAnchorElement} link
 * @param {Entry} entry
 * @param {string} pdn
 */
export function offerDownload(link, entry, pdn) {
  const words = titleOf(entry).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  link.download = `${[...words.join("-")].slice(0, longestName).join("")}.pdn`;
  link.href = URL.createObjectURL(new Blob([pdn], { type: "application/octet-stream" }));
}

/** @param {Entry} entry */
export function resultOf({ result = "" }) {
  return result.replaceAll("1/2", "½").replace("-", "–");
}
