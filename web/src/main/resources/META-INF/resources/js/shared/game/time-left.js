// Time in a game with days for a move.
import { language } from "../texts/texts.js";

export const DAYS_PER_MOVE = [1, 2, 3, 5, 7, 10, 14];

const MINUTE_MS = 60_000;
const MINUTES_IN = { day: 1440, hour: 60, minute: 1 };

/**
 * Days and hours, or on the last day hours and minutes. It rounds down, but not to nothing.
 * @param {number} ms
 * @returns {[keyof typeof MINUTES_IN, number][]}
 */
export function timeParts(ms) {
  const minutes = ms > 0 ? Math.max(Math.floor(ms / MINUTE_MS), 1) : 0;
  if (minutes < MINUTES_IN.hour) return [["minute", minutes]];
  /** @type {(keyof typeof MINUTES_IN)[]} */
  const [large, small] = minutes < MINUTES_IN.day ? ["hour", "minute"] : ["day", "hour"];
  const whole = Math.floor(minutes / MINUTES_IN[large]);
  const rest = Math.floor((minutes % MINUTES_IN[large]) / MINUTES_IN[small]);
  return rest
    ? [
        [large, whole],
        [small, rest],
      ]
    : [[large, whole]];
}

/**
 * Such as "2 days 4 hours", or narrowly "2d 4h".
 * @param {number} ms
 * @param {"long" | "narrow"} unitDisplay
 */
export const timeLeftWords = (ms, unitDisplay = "long") =>
  timeParts(ms)
    .map(([unit, count]) => count.toLocaleString(language(), { style: "unit", unit, unitDisplay }))
    .join(" ");

/**
 * A coming day and hour, in this device's time zone.
 * @param {string} instant
 */
export const dateWords = (instant) =>
  new Date(instant).toLocaleString(language(), {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
