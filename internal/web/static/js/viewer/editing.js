/** @import {GameRecord} from "../types.js" */
/** @import {Place} from "./tree.js" */
import { apiError, upload } from "../api.js";
import { enable, find, onPress, setText } from "../dom.js";
import { t } from "../text.js";

/**
 * @typedef {object} EditListener
 * @property {() => Place} place
 * @property {(record: GameRecord, address: string) => void} changed
 * @property {(message: string) => void} failed
 */

/** Has the server change the game, which the browser holds as PDN, and keeps each version for Undo. */
export class Editing {
  record;
  #listener;
  /** @type {{record: GameRecord, at: string}[]} */
  #earlier = [];
  #busy = false;

  /**
   * @param {GameRecord} record
   * @param {EditListener} listener
   */
  constructor(record, listener) {
    this.record = record;
    this.#listener = listener;
    const dialog = find("#comment-dialog", HTMLDialogElement);
    const field = find("#comment-text", HTMLTextAreaElement);
    onPress(find("#promote", HTMLButtonElement), () => this.apply("promote"));
    onPress(find("#delete", HTMLButtonElement), () => this.apply("delete"));
    onPress(find("#undo-edit", HTMLButtonElement), () => this.#undo());
    onPress(find("#comment", HTMLButtonElement), () => {
      const { name, comments } = listener.place();
      setText("#comment-title", t("analysis.comment_on", { move: name }));
      setText("#comment-error", "");
      field.value = comments.join(" ");
      dialog.showModal();
    });
    find("#cancel-comment", HTMLButtonElement).addEventListener("click", () => dialog.close());
    find("form", HTMLFormElement, dialog).addEventListener("submit", async (event) => {
      event.preventDefault();
      // The dialog stays open on a failure, so that the words are not lost.
      if (await this.apply("comment", field.value, (message) => setText("#comment-error", message))) dialog.close();
    });
  }

  /** @param {Place} place */
  show({ address, ply, main }) {
    const allowed = { comment: address, promote: address && !main, delete: address && ply, "undo-edit": this.#earlier.length };
    for (const [id, usable] of Object.entries(allowed)) enable(find(`#${id}`, HTMLButtonElement), Boolean(usable));
  }

  /**
   * Makes an edit at the current place, and reports whether it was made.
   * @param {"move" | "comment" | "promote" | "delete"} edit
   * @param {string} [text]
   * @param {(message: string) => void} [failed]
   */
  async apply(edit, text = "", failed = this.#listener.failed) {
    const at = this.#listener.place().address;
    if (this.#busy || !at) return false;
    this.#busy = true;
    try {
      const changed = await upload("/pdn/edit", { at, do: edit, text }, new Blob([this.record.pdn]));
      this.#earlier.push({ record: this.record, at });
      this.#listener.changed((this.record = changed), changed.at);
      return true;
    } catch (error) {
      failed(apiError(error).message);
      return false;
    } finally {
      this.#busy = false;
    }
  }

  #undo() {
    const earlier = this.#busy ? undefined : this.#earlier.pop();
    if (earlier) this.#listener.changed((this.record = earlier.record), earlier.at);
  }
}
