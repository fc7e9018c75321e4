/** @import {Challenge} from "../types.js" */
import { apiError, get, post } from "../api.js";
import { find, html, setText } from "../dom.js";
import { hostOf, termsOf } from "../online/challenge.js";
import { Nickname } from "../online/nickname.js";
import { showPresence } from "../online/presence.js";
import { t } from "../text.js";

const refreshMs = 2000;

const list = find("#challenges", HTMLElement);
const nickname = new Nickname(find("#nickname", HTMLInputElement));

/** @param {Challenge} challenge */
function row(challenge) {
  const { name, bot } = hostOf(challenge);
  const game = t(`variant.${challenge.variant}.full`);
  const terms = [termsOf(challenge), ...(challenge.fen ? [t("lobby.position")] : [])].join(" · ");
  const own = challenge.seats.length > 0;
  const action = own
    ? html("a", { class: "button", href: `/games/${challenge.id}` }, t("lobby.yours"))
    : html("button", { type: "button", class: "button primary", "aria-label": t("lobby.play_label", { name, game }) }, t("lobby.play"));
  if (!own) action.addEventListener("click", () => take(challenge));
  return html("li", { class: "card", id: `challenge-${challenge.id}` },
    html("span", { class: "chip", "data-side": hostOf(challenge).side }),
    html("div", { class: "facts" },
      html("p", { class: "who" }, html("span", { class: "presence", role: "img" }), html("strong", {}, name), ...(bot ? [html("span", { class: "bot-badge" }, t("player.bot"))] : [])),
      html("span", {}, game),
      html("span", { class: "hint" }, terms)),
    action);
}

/** @param {Challenge} challenge */
async function take({ id }) {
  try {
    await nickname.save();
    await post(`/games/${id}/join`, {});
    location.assign(`/games/${id}`);
  } catch (caught) {
    const { fault, message } = apiError(caught);
    setText("#error", fault.code === "no_free_seat" ? t("lobby.gone") : message);
  }
}

/** New challenges go to the end, so that no row moves under a finger for their sake. */
async function refresh() {
  /** @type {{challenges: Challenge[]}} */
  const { challenges } = await get("/lobby");
  const rows = challenges.toReversed().map((challenge) => {
    const shown = document.getElementById(`challenge-${challenge.id}`) ?? list.appendChild(row(challenge));
    showPresence(find(".presence", HTMLElement, shown), challenge.connected.length > 0);
    return shown;
  });
  for (const shown of list.querySelectorAll("li")) if (!rows.includes(shown)) shown.remove();
  find("#none", HTMLElement).hidden = rows.length > 0;
}

/** @param {unknown} error */
function showOutage(error) {
  setText("#outage", apiError(error).message);
}

async function keepFresh() {
  if (!document.hidden) await refresh().then(() => setText("#outage", ""), showOutage);
  setTimeout(keepFresh, refreshMs);
}

nickname.load().catch(showOutage);
keepFresh();
