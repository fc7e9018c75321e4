// An address to carry to another device.

/** @import {Link} from "../types.js" */
import { html, icon } from "../dom.js";
import { connectCopy } from "../position/links.js";
import { t } from "../text.js";

/**
 * @param {HTMLElement} place which has an id
 * @param {Link} link
 */
export function showLink(place, { url, qr, local }) {
  const row = showCopyable(place, t("link.label"), url);
  place.prepend(local
    ? html("p", { class: "local" }, t("link.local"), html("code", {}, `kingme --addr 0.0.0.0:${new URL(url).port || 80}`))
    : html("img", { class: "qr", src: qr, alt: t("link.qr") }));
  if (local || !("share" in navigator)) return;
  const share = html("button", { type: "button", class: "tool", "aria-label": t("link.share"), title: t("link.share") }, icon("share"));
  share.addEventListener("click", () => navigator.share({ url }).catch(() => {})); // fails when the player cancels
  row.querySelector("button")?.after(share);
}

/**
 * Fills a place with a text and a button that copies it, and returns their row.
 * @param {HTMLElement} place which has an id
 * @param {string} label
 * @param {string} text
 */
export function showCopyable(place, label, text) {
  const said = html("span", { class: "hint", role: "status" });
  const row = html("div", { class: "copy-row" },
    html("input", { type: "text", class: "field", readonly: "", "aria-label": label, value: text }),
    html("button", { type: "button", class: "button" }, icon("copy"), t("link.copy")),
    said);
  place.replaceChildren(row);
  connectCopy(`#${place.id} button`, `#${place.id} input`, (message) => (said.textContent = message), "link.copied");
  return row;
}
