// The PDN button of the analysis board.

/** @import {Annotation} from "../coach/types.js" */
/** @import {Entry} from "../types.js" */
import { apiError, post } from "../api.js";
import { find } from "../dom.js";
import { offerDownload } from "../files/entry.js";

/** Saves the game with its review, which is written only into the file. */
export class Download {
  #link = find("#pdn", HTMLAnchorElement);
  #entry;
  #pdn = "";
  #busy = false;

  /**
   * @param {Entry} entry names the file
   * @param {() => Annotation | null} annotation
   * @param {(message: string) => void} failed
   */
  constructor(entry, annotation, failed) {
    this.#entry = entry;
    this.#link.addEventListener("click", (event) => {
      const wanted = annotation();
      if (!wanted) return;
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

  /** @param {Annotation} annotation */
  async #saveWith(annotation) {
    this.#busy = true;
    const { pdn } = await post("/pdn/annotate", { pdn: this.#pdn, ...annotation }).finally(() => (this.#busy = false));
    const link = document.createElement("a");
    offerDownload(link, this.#entry, pdn);
    link.click();
    URL.revokeObjectURL(link.href);
  }
}
