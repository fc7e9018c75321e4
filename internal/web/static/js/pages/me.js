/** @import {Link, Token} from "../types.js" */
import { apiError, get, getAs, post, remove } from "../api.js";
import { find, html, setText } from "../dom.js";
import { showCopyable, showLink } from "../online/link.js";
import { Nickname } from "../online/nickname.js";
import { dateText, t } from "../text.js";

const nickname = new Nickname(find("#nickname", HTMLInputElement));

/**
 * Runs a request, and shows its failure in a section of the page.
 * @param {string} section
 * @param {() => Promise<unknown>} request
 */
async function attempt(section, request) {
  setText(`#${section} .error`, "");
  try {
    await request();
  } catch (error) {
    setText(`#${section} .error`, apiError(error).message);
  }
}

/**
 * @param {string} section
 * @param {() => Promise<unknown>} request
 */
function onSubmit(section, request) {
  find(`#${section} form`, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(section, request);
  });
}

/** @param {{tokens: Token[]}} answer */
function showTokens({ tokens }) {
  for (const kind of ["device", "bot"]) {
    find(`#${kind} ul`, HTMLElement).replaceChildren(...tokens.filter((token) => token.kind === kind).map(tokenRow));
  }
}

/** @param {Token} token */
function tokenRow({ id, kind, name, created }) {
  const [title, date] = [kind === "bot" ? name : t("me.device"), dateText(created)];
  const revoke = html("button", { type: "button", class: "button", "aria-label": t("me.revoke_label", { name: title, date }) }, t("me.revoke"));
  revoke.addEventListener("click", () => attempt(kind, async () => {
    showTokens(await remove(`/tokens/${id}`));
    document.querySelector(`.issued[data-id="${id}"]`)?.replaceChildren();
    find(`#${kind} form button`, HTMLElement).focus();
  }));
  return html("li", {}, html("div", {}, html("strong", {}, title), html("time", { class: "hint", datetime: created }, date)), revoke);
}

/**
 * @param {{kind: string, name?: string}} wanted
 * @param {(place: HTMLElement, issued: {token: string, link: Link}) => void} showSecret
 */
async function issue(wanted, showSecret) {
  const issued = await post("/tokens", wanted);
  const place = find(`#issued-${wanted.kind}`, HTMLElement);
  place.dataset.id = issued.id;
  showSecret(place, issued);
  showTokens(await get("/tokens"));
}

/** Asks before a private link changes who this browser is. */
async function offerToAdopt() {
  const token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  const dialog = find("#adopt", HTMLDialogElement);
  try {
    const [{ name }, { games }] = [await getAs(token, "/me"), await get("/games", { limit: "1" })];
    const [same] = games.length > 0 ? (await getAs(token, `/games/${games[0].id}`)).seats : [true];
    setText("#adopt-question", t("me.adopt", { name: name || t("player.guest") }));
    find("#adopt-loses", HTMLElement).hidden = Boolean(same);
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    if (dialog.returnValue !== "yes") return;
    await post("/session", { token });
    location.assign("/games");
  } catch (caught) {
    const { fault, message } = apiError(caught);
    setText("#link-error", fault.code === "bad_token" ? t("me.bad_link") : message);
  }
}

onSubmit("name", async () => {
  await nickname.save();
  setText("#saved", t("me.saved"));
});
find("#nickname", HTMLElement).addEventListener("input", () => setText("#saved", ""));
onSubmit("device", () => issue({ kind: "device" }, (place, { link }) => showLink(place, link)));
onSubmit("bot", () => issue({ kind: "bot", name: find("#bot-name", HTMLInputElement).value }, (place, { token }) => {
  const command = `kingme seat --server ${location.origin} --token ${token} --variant american kingme hub`;
  showCopyable(place, t("me.token_label"), token);
  place.append(html("p", { class: "hint" }, t("me.token_help"), html("code", {}, command)));
}));
addEventListener("hashchange", offerToAdopt);

offerToAdopt();
attempt("name", async () => {
  await nickname.load();
  showTokens(await get("/tokens"));
});
