import { t } from "../text.js";

/**
 * @param {HTMLElement} dot
 * @param {boolean} connected
 */
export function showPresence(dot, connected) {
  dot.classList.toggle("connected", connected);
  dot.ariaLabel = dot.title = t(connected ? "player.connected" : "player.away");
}
