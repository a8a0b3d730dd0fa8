// Clocks count down between the server's readings. They only show the time: the server flags.
/** @import { Clock, Color } from "../site/types.js" */
/** @import { LiveGame } from "./live.js" */
import { html, nothing } from "../site/lit.js";
import { announce } from "../site/notices.js";
import { redraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { sound } from "./sounds.js";

const TICK_MS = 100;

/**
 * Time is low in the last sixth of it, but for no less than 10 seconds and no more than 30.
 * @param {Clock} clock
 */
const lowMs = ({ initialSeconds }) => Math.min(Math.max(initialSeconds / 6, 10), 30) * 1000;

/**
 * @param {LiveGame} live
 * @param {Color} color
 */
function read(live, color) {
  const clock = live.game?.clock;
  if (!clock) return null;
  const running = clock.running === color;
  const spent = running ? performance.now() - live.clockReadAt : 0;
  const ms = Math.max(clock[`${color}Ms`] - spent, 0);
  const low = ms < lowMs(clock);
  return { ms, running, low, text: clockFace(ms, low) };
}

/**
 * @param {number} ms
 * @param {boolean} withTenths
 */
function clockFace(ms, withTenths) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${head}:${padded(seconds)}${withTenths ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

/**
 * The seconds until I may claim the game, or null while my opponent is not gone.
 * @param {LiveGame} live
 */
export function secondsToClaim({ game, seat, myTurn, presence, presenceAt }) {
  if (game?.status !== "playing" || !seat || myTurn || presence.claimInMs === null) return null;
  return Math.max(Math.ceil((presence.claimInMs - (performance.now() - presenceAt)) / 1000), 0);
}

/**
 * @param {LiveGame} live
 * @param {Color} color
 */
export function clock(live, color) {
  const reading = read(live, color);
  if (!reading) return nothing;
  return html`<span class="clock ${reading.low ? "low" : ""}" role="timer">${reading.text}</span>`;
}

/**
 * Redraws whenever a countdown shows something new, and warns me as my time runs low.
 * @param {LiveGame} live
 */
export function runClocks(live) {
  let shown = "";
  let warned = false;
  setInterval(() => {
    const running = live.game?.clock?.running;
    const showing = `${running && read(live, running)?.text} ${secondsToClaim(live)}`;
    if (showing !== shown) redraw();
    shown = showing;

    const mine = live.seat && read(live, live.seat);
    if (!mine?.low) warned = false;
    else if (mine.running && !warned) {
      warned = true;
      sound("low");
      announce(t("clock.low", { seconds: Math.round(mine.ms / 1000) }));
    }
  }, TICK_MS);
}
