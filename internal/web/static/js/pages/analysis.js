// The analysis board, on a game played here, a position, or the game in a shared link.

/** @import {Entry, GameRecord, GameSummary} from "../types.js" */
import { ApiError, get } from "../api.js";
import { find, setText } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { t } from "../text.js";
import { openViewer, readRecord, sharedRecord, showUnavailable } from "../viewer/open.js";

const query = new URLSearchParams(location.search);

/**
 * @param {GameRecord} record
 * @returns {Entry}
 */
function entryOf({ tags, plies }) {
  const tag = (/** @type {string} */ wanted) => tags.find(({ name, value }) => name === wanted && /[^?*. -]/.test(value))?.value;
  const [white, black, event, date, result] = ["White", "Black", "Event", "Date", "Result"].map(tag);
  return { white, black, event: event ?? t("analysis.title"), date, result, number: 1, line: 1, plies: plies.length, text: "" };
}

/** @param {string} id */
async function openGame(id) {
  const path = `/games/${encodeURIComponent(id)}`;
  /** @type {GameRecord & {game: GameSummary}} */
  const { game, ...played } = await get(`${path}/record`);
  if (game.status === "playing" && !game.computer) throw new ApiError(0, { message: t("analysis.live") });
  const record = (await sharedRecord()) ?? played;
  // The tags call a player with no nickname Guest, in English.
  const entry = { ...entryOf(record), white: game.players.white.name || undefined, black: game.players.black.name || undefined };
  if (game.seats.length === 1) entry[game.seats[0]] = t("player.you");
  if (game.computer) entry[game.computer] = t("player.computer");
  Object.assign(find("#to-game", HTMLAnchorElement), { href: path, hidden: false });
  setText("#title", t(`variant.${game.variant}.full`));
  openViewer(record, entry, "game", game);
}

/** A game with no moves yet, from the position in the address. */
async function blankRecord() {
  const variant = query.get("variant") ?? recall("variant", "american");
  const fen = query.get("fen");
  return readRecord(variant, fen ? `[FEN "${(await get("/positions", { variant, fen })).fen}"] *` : '[Event "?"] *');
}

async function openPosition() {
  const record = (await sharedRecord()) ?? (await blankRecord());
  const entry = entryOf(record);
  if (!entry.white && !entry.black) offerVariants(record.variant);
  openViewer(record, entry, query.has("review") ? "game" : "study");
}

/**
 * Where there are no players to name, their row starts a new board in any variant.
 * @param {string} current
 */
function offerVariants(current) {
  find(".seats", HTMLElement).hidden = true;
  find("#variants", HTMLElement).hidden = false;
  for (const link of find("#variants", HTMLElement).querySelectorAll("a")) {
    if (link.dataset.variant === current) link.ariaCurrent = "true";
    link.addEventListener("click", () => remember("variant", link.dataset.variant));
  }
}

const id = query.get("game");
await (id ? openGame(id) : openPosition()).catch(showUnavailable);
