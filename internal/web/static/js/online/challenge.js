// A game with a free seat, in words.

/** @import {GameHead} from "../types.js" */
import { opponentOf } from "../game/standing.js";
import { sideName, t } from "../text.js";
import { controlText } from "./times.js";

/** @param {GameHead} game */
export function hostOf({ players, freeSeat = "white" }) {
  const side = opponentOf(freeSeat);
  return { side, name: players[side].name || t("player.guest"), bot: players[side].bot };
}

/**
 * What whoever joins agrees to, apart from the variant.
 * @param {GameHead} game
 */
export function termsOf({ clock, freeSeat, ballot, seats }) {
  const side = sideName(seats[0] ?? freeSeat);
  return [controlText(clock), ...(ballot ? [t("lobby.ballot")] : []), t("invite.you_play", { side })].join(" · ");
}
