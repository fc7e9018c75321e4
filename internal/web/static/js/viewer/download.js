// The PDN button of the analysis board.

/** @import {Entry} from "../types.js" */
import { apiError, upload } from "../api.js";
import { find } from "../dom.js";
import { offerDownload } from "../files/entry.js";

/** @typedef {{at: string, text: string}} Remark a comment, and the address of its place */

/** Saves the game with the review's remarks, which are written only into the file. */
export class Download {
  #link = find("#pdn", HTMLAnchorElement);
  #entry;
  #pdn = "";
  #busy = false;

  /**
   * @param {Entry} entry names the file
   * @param {() => Remark[]} remarks
   * @param {(message: string) => void} failed
   */
  constructor(entry, remarks, failed) {
    this.#entry = entry;
    this.#link.addEventListener("click", (event) => {
      const wanted = remarks();
      if (wanted.length === 0) return;
      event.preventDefault();
      if (!this.#busy) this.#saveWith(wanted).catch((error) => failed(apiError(error).message));
    });
  }

  /** @param {string} pdn */
  offer(pdn) {
    this.#pdn = pdn;
    URL.revokeObjectURL(this.#link.href);
    offerDownload(this.#link, this.#entry, pdn);
  }

  /** @param {Remark[]} remarks */
  async #saveWith(remarks) {
    let pdn = this.#pdn;
    this.#busy = true;
    try {
      for (const { at, text } of remarks) ({ pdn } = await upload("/pdn/edit", { at, do: "comment", text }, new Blob([pdn])));
    } finally {
      this.#busy = false;
    }
    const link = document.createElement("a");
    offerDownload(link, this.#entry, pdn);
    link.click();
    URL.revokeObjectURL(link.href);
  }
}
