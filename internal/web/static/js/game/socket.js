/** @import {GameEvent} from "../types.js" */
import { apiRoot } from "../api.js";

const firstRetryMs = 250;
const slowestRetryMs = 3000;
/** A socket can die without a word, as when a phone changes network. */
const pingAfterMs = 8000;
const answerWithinMs = 4000;

/**
 * @typedef {object} SocketListener
 * @property {() => void} open
 * @property {(event: GameEvent) => void} message
 * @property {(up: boolean) => void} connection
 * @property {() => void} doubt events may have been missed
 */

/** A WebSocket that notices when it is dead, and connects again. */
export class Socket {
  #url;
  #listener;
  #socket;
  #listening = new AbortController();
  #retryMs = firstRetryMs;
  /** The one thing that is due: a ping, giving up on an answer, or connecting again. */
  #timer = 0;

  /**
   * @param {string} path
   * @param {SocketListener} listener
   */
  constructor(path, listener) {
    this.#url = location.origin.replace(/^http/, "ws") + apiRoot + path;
    this.#listener = listener;
    this.#socket = this.#connect();
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    // A page that is kept for the Back button must not pass for a connected player.
    addEventListener("pagehide", () => this.#drop());
  }

  /**
   * Reports whether the message could be sent. The server answers each with something.
   * @param {object} message
   */
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#after(answerWithinMs, () => this.#drop());
    return true;
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    socket.addEventListener("open", () => this.#listener.open(), { signal });
    socket.addEventListener("close", () => this.#drop(), { signal });
    socket.addEventListener("message", ({ data }) => {
      this.#retryMs = firstRetryMs;
      this.#after(pingAfterMs, () => this.send({ type: "ping" }));
      this.#listener.connection(true);
      this.#listener.message(JSON.parse(data));
    }, { signal });
    this.#after(pingAfterMs, () => this.#drop());
    return socket;
  }

  #drop() {
    this.#listening.abort();
    this.#socket.close();
    // One quiet retry first: a phone drops its sockets whenever it sleeps.
    if (this.#retryMs > firstRetryMs) {
      this.#listener.connection(false);
      this.#listener.doubt();
    }
    // The spread keeps a restarted server's players from all coming at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => (this.#socket = this.#connect()));
    this.#retryMs = Math.min(slowestRetryMs, this.#retryMs * 2);
  }

  #wake() {
    if (document.hidden) return;
    this.#listener.doubt();
    if (this.#listening.signal.aborted) this.#socket = this.#connect();
    else this.send({ type: "ping" });
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
