/** @import {GameSummary, Variant} from "../types.js" */
import { thumbnail } from "../board/thumbnail.js";
import { html } from "../dom.js";
import { dateText, t } from "../text.js";
import { opponentOf, seenFromBlack } from "./standing.js";
import { headline } from "./wording.js";

/**
 * One entry in a list of games.
 * @param {GameSummary} game
 * @param {Variant[]} variants
 */
export function gameCard(game, variants) {
  const [{ board }] = variants.filter(({ variant }) => variant === game.variant);
  const moves = t("games.moves", { count: Math.ceil(game.plies / 2) });
  return html("li", {},
    html("a", { class: "card", href: `/games/${game.id}` },
      thumbnail(board, game.pieces, seenFromBlack(game)),
      html("div", { class: "facts" },
        html("strong", {}, t(`variant.${game.variant}.full`)),
        html("span", { class: "hint" }, `${opponentText(game)} · ${moves}`),
        html("time", { class: "hint", datetime: game.updated }, dateText(game.updated)),
        html("span", { class: `state ${game.status}` }, headline(game)))));
}

/** @param {GameSummary} game */
function opponentText({ opponent, level, players, seats, freeSeat }) {
  if (opponent !== "friend") return opponent === "local" ? t("home.local") : t("games.computer", { level });
  const { name } = players[opponentOf(seats[0])];
  return name && !freeSeat ? t("games.friend", { name }) : t("games.invitation");
}
