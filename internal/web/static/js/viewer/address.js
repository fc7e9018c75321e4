import { find } from "../dom.js";
import { pack } from "./share.js";

/** Browsers limit how often the address may change, and a held key would pass that. */
const delayMs = 120;

/** Keeps the page's address and the link to share in step with what is shown, so that a reload loses nothing. */
export class Address {
  #view = { at: 0, flipped: false, reviewed: false };
  #packed = "";
  #edited = false;
  #pdn = "";
  #timer = 0;

  constructor() {
    document.addEventListener("click", () => this.#write(), { capture: true });
    // Only the player changes the fragment with an event: by pasting another link.
    addEventListener("hashchange", () => location.reload());
  }

  /**
   * @param {string} pdn
   * @param {boolean} edited whether it differs from what the address leads to
   */
  async setGame(pdn, edited) {
    this.#pdn = pdn;
    const packed = await pack(pdn);
    if (pdn !== this.#pdn) return;
    this.#packed = packed;
    this.#edited = edited;
    this.#write();
  }

  /** @param {{at: number, flipped: boolean, reviewed: boolean}} view */
  setView(view) {
    this.#view = view;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), delayMs);
  }

  #write() {
    const { at, flipped, reviewed } = this.#view;
    const view = new URLSearchParams({ at: String(at), ...(flipped && { bottom: "black" }), ...(reviewed && { review: "" }) });
    find("#link", HTMLInputElement).value = `${location.origin}/analysis?${view}${this.#packed}`;

    const source = [...new URLSearchParams(location.search)].filter(([name]) => !["at", "bottom", "review"].includes(name));
    const address = `?${new URLSearchParams([...source, ...view])}${this.#edited ? this.#packed : location.hash}`;
    if (address !== location.search + location.hash) history.replaceState(null, "", address);
  }
}
