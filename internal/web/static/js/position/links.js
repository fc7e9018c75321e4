// The ways to take a position elsewhere: its FEN, the editor, the analysis board and a diagram.

import { apiRoot } from "../api.js";
import { find } from "../dom.js";
import { t } from "../text.js";

/** @typedef {{variant: string, fen: string, flipped: boolean}} Shown */

/** @param {Shown} shown */
export function positionQuery({ variant, fen, flipped }) {
  const query = new URLSearchParams({ variant, fen, ...(flipped && { bottom: "black" }) });
  // Both signs are safe in a query, and leave a shared link readable.
  return `?${query}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/** @param {Shown} shown */
export function linkPosition(shown) {
  find("#diagram", HTMLAnchorElement).href = `${apiRoot}/positions/diagram${positionQuery(shown)}`;
  document.querySelector("#edit")?.setAttribute("href", `/editor${positionQuery(shown)}`);
  document.querySelector("#analyse")?.setAttribute("href", `/analysis${positionQuery(shown)}`);
}

/**
 * Makes a button copy a field.
 * @param {string} button
 * @param {string} selector of the field
 * @param {(text: string) => void} say
 * @param {string} [done] the message once it is copied
 */
export function connectCopy(button, selector, say, done = "game.copied") {
  const field = find(selector, HTMLInputElement);
  field.addEventListener("focus", () => field.select());
  find(button, HTMLButtonElement).addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      say(t(done));
    } catch {
      // Browsers give no clipboard to a plain-HTTP page on another machine.
      field.focus();
      say(t("game.copy_by_hand"));
    }
  });
}
