// The variant's page of the guide, opened beside the game.

import { find, html } from "../dom.js";
import { connectExamples } from "../guide/example.js";
import { t } from "../text.js";

/** @type {Record<string, Record<string, string>>} */
const addresses = JSON.parse(find("#rule-links", HTMLScriptElement).text);
const book = find("#rulebook", HTMLDialogElement);
const text = find("#rulebook-text", HTMLElement);
const opener = find("#rules", HTMLButtonElement);

/**
 * Where the guide explains a refusal or an ending.
 * @param {string} variant
 * @param {string} [cause]
 * @returns {string | undefined}
 */
export function ruleAddress(variant, cause = "") {
  return addresses[variant][cause];
}

/** @param {string} variant */
export function connectRulebook(variant) {
  const page = `/learn/${variant}`;
  opener.addEventListener("click", () => (book.open ? book.close() : open(page, "")));
  find("#close-rules", HTMLButtonElement).addEventListener("click", () => book.close());
  book.addEventListener("close", () => (opener.ariaExpanded = "false"));
  book.addEventListener("keydown", (event) => {
    // The arrow keys would otherwise step through the game's moves.
    event.stopPropagation();
    if (event.key === "Escape") book.close();
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link?.pathname !== page || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(page, link.hash);
  });
}

/**
 * @param {string} page
 * @param {string} anchor with its #, or "" to carry on reading
 */
async function open(page, anchor) {
  book.show();
  opener.ariaExpanded = "true";
  if (!(text.querySelector(".lessons") || (await load(page))) || !anchor) return;
  const lesson = find(anchor, HTMLElement, text);
  text.scrollTop = lesson.offsetTop;
  find("h2", HTMLElement, lesson).focus({ preventScroll: true });
}

/** @param {string} page */
async function load(page) {
  const source = await fetch(page).then((response) => (response.ok ? response.text() : ""), () => "");
  if (!source) {
    text.replaceChildren(html("p", { class: "error", role: "alert" }, t("error.network")));
    return false;
  }
  // Without its head, whose styles this page's security policy would refuse.
  const article = new DOMParser().parseFromString(source.slice(source.indexOf("<main>")), "text/html");
  for (const link of article.querySelectorAll("main a")) {
    const href = link.getAttribute("href") ?? "";
    if (href.startsWith("#")) link.setAttribute("href", page + href);
    else link.setAttribute("target", "_blank");
  }
  text.replaceChildren(...article.querySelectorAll(".glance, .contents, .lessons"));
  connectExamples(text);
  return true;
}
