// Shows the server's clocks. Only the server says when a flag has fallen.

/** @import {Side} from "../types.js" */
/** @import {LiveGame} from "./live.js" */
import { find, html } from "../dom.js";
import { timeText } from "../online/times.js";
import { sideName, t } from "../text.js";

const tickMs = 100;
const lowMs = 20_000;

/** @param {LiveGame} live */
export function connectClocks(live) {
  if (!live.game.clock) return;
  for (const side of /** @type {Side[]} */ (["white", "black"])) {
    const face = html("span", { class: "clock", role: "timer", "aria-label": t("clock.left", { side: sideName(side) }) });
    find(`#seat-${side}`, HTMLElement).append(face);
    show(face, live, side);
    setInterval(() => show(face, live, side), tickMs);
  }
}

/**
 * @param {HTMLElement} face
 * @param {LiveGame} live
 * @param {Side} side
 */
function show(face, { game: { clock, turn }, received }, side) {
  if (!clock) return;
  const running = clock.running && side === turn;
  const left = Math.max(0, clock[side] - (running ? Date.now() - received : 0));
  const text = timeText(left, true);
  if (face.textContent !== text) face.textContent = text;
  face.classList.toggle("running", running);
  face.classList.toggle("low", left < lowMs && (running || left === 0));
}
