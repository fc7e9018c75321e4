import { get, post } from "../api.js";

/** A field that holds the player's nickname. */
export class Nickname {
  #field;
  #saved = "";

  /** @param {HTMLInputElement} field */
  constructor(field) {
    this.#field = field;
  }

  /** Leaves alone what the player has begun to type. */
  async load() {
    ({ name: this.#saved } = await get("/me"));
    this.#field.value ||= this.#saved;
  }

  async save() {
    if (this.#field.value === this.#saved) return;
    ({ name: this.#saved } = await post("/me", { name: this.#field.value }));
    this.#field.value = this.#saved;
  }
}
