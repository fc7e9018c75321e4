// Everything around the board of a puzzle or an ending.

/** @import {Words} from "./types.js" */
import { find, html, setText, settle } from "../dom.js";
import { address } from "./shelf.js";

/**
 * @param {Words} words
 * @param {"" | "right" | "wrong" | "solved"} tone
 */
export function showWords({ headline, detail, aside = "" }, tone) {
  setText("#headline", headline);
  setText("#detail", detail);
  setText("#countdown", aside);
  find("#countdown", HTMLElement).hidden = !aside;
  const status = find("#status", HTMLElement);
  status.dataset.tone = tone;
  status.classList.toggle("over", tone === "solved");
}

/**
 * Puts a remark, and any buttons that answer it, in the place of the words.
 * @param {string} text
 * @param {HTMLElement[]} [buttons]
 */
export function showNotice(text, buttons = []) {
  setText("#notice", text);
  find("#choices", HTMLElement).replaceChildren(...buttons);
  buttons.at(0)?.focus({ preventScroll: true });
}

/**
 * Shows just the named buttons, and keeps the keyboard's place if its own has gone.
 * @param {string[]} ids
 */
export function offerActions(ids) {
  const hadFocus = document.activeElement;
  for (const action of document.querySelectorAll(".actions > *, #typed")) action.toggleAttribute("hidden", !ids.includes(action.id));
  if (!hadFocus?.closest("[hidden]")) return;
  const heir = document.querySelector(".actions > .primary:not([hidden])") ?? find(".square[tabindex='0']", HTMLElement);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Points the links to the front page at a variant.
 * @param {string} variant
 */
export function linkBack(variant) {
  for (const link of document.querySelectorAll("a.back")) {
    if (link instanceof HTMLAnchorElement) link.href = address(link.pathname, { variant });
  }
}

/**
 * Says why there is no board.
 * @param {string} heading
 * @param {string} reason
 * @param {string} [command] one to run, that would help
 */
export function showClosed(heading, reason, command = "") {
  setText("#closed h1", heading);
  setText("#closed-reason", reason);
  const code = find("#command", HTMLElement);
  code.hidden = !command;
  // A word apiece, so that no line breaks at the dashes of a flag. One that is there may be selected.
  if (code.textContent !== command) code.replaceChildren(...command.split(/( )/).map((word) => (word === " " ? word : html("span", {}, word))));
  showBoard(false);
}

/** @param {boolean} shown */
export function showBoard(shown) {
  settle("#drill", shown);
  find("#closed", HTMLElement).hidden = shown;
}
