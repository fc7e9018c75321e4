// The card that lies on the board while a seat is free.

/** @import {Game} from "../types.js" */
import { apiError, get } from "../api.js";
import { find, setText } from "../dom.js";
import { hostOf, termsOf } from "../online/challenge.js";
import { showLink } from "../online/link.js";
import { Nickname } from "../online/nickname.js";
import { t } from "../text.js";
import { showNotice } from "./panel.js";

export class Invitation {
  #card = find("#invitation", HTMLElement);
  #form = find("#join", HTMLFormElement);
  #nickname = new Nickname(find("#nickname", HTMLInputElement));
  /** @type {boolean | undefined} Whether the card was last filled in for the host. */
  #hosting;
  #dismissed = false;

  /** @param {() => Promise<unknown>} join */
  constructor(join) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#nickname.save().then(join).catch((error) => this.#fail(error));
    });
    find("#just-watch", HTMLButtonElement).addEventListener("click", () => (this.#card.hidden = this.#dismissed = true));
  }

  /** @param {Game} game */
  show(game) {
    const hosting = game.seats.length > 0;
    this.#card.hidden = !game.freeSeat || this.#dismissed;
    if (this.#card.hidden || hosting === this.#hosting) return;
    this.#hosting = hosting;
    this.#form.hidden = hosting;
    const title = !hosting ? "invite.from" : game.lobby ? "invite.listed" : "invite.title";
    const lead = !game.lobby ? "invite.lead" : game.clock?.days ? "invite.listed_days" : "invite.listed_lead";
    setText("#invitation-title", t(title, { name: hostOf(game).name }));
    setText("#invitation-lead", hosting ? t(lead) : termsOf(game));
    (hosting ? this.#showLink(game) : this.#nickname.load()).catch((error) => this.#fail(error));
  }

  /** @param {Game} game */
  async #showLink(game) {
    const link = await get(`/games/${game.id}/invitation`);
    showLink(find("#invitation-link", HTMLElement), link);
    if (link.local && !game.lobby) setText("#invitation-lead", ""); // there is no code to scan
  }

  /** @param {unknown} caught */
  #fail(caught) {
    const { fault, message } = apiError(caught);
    if (fault.code === "no_free_seat") showNotice(t("invite.taken"));
    else setText("#invitation-error", message);
  }
}
