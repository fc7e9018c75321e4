// Times and time controls, in words.

/** @import {TimeControl} from "../types.js" */
import { t } from "../text.js";

const hourMs = 3_600_000;
const tenthsBelowMs = 10_000;

/**
 * As a clock's face shows it.
 * @param {number} ms
 * @param {boolean} [tenths] whether to show them near the end
 */
export function timeText(ms, tenths = false) {
  const hours = Math.floor(ms / hourMs);
  if (hours >= 24) return t("clock.left_days", { days: Math.floor(hours / 24), hours: hours % 24 });
  const face = new Date(ms).toISOString().slice(hours > 0 ? 11 : 14, tenths && ms < tenthsBelowMs ? 21 : 19);
  return face.replace(/^0/, "");
}

/** @param {TimeControl} [control] */
export function controlText({ seconds, increment, days } = {}) {
  if (days) return t("clock.days", { count: days });
  if (!seconds) return t("clock.none");
  const time = seconds % 60 === 0 ? t("clock.minutes", { minutes: seconds / 60 }) : t("clock.seconds", { seconds });
  return increment ? t("clock.increment", { time, increment }) : time;
}
