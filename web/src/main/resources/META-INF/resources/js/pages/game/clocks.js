// Clocks count down between the server's readings. They only show the time: the server flags.
/** @import { Color } from "../../shared/net/types.js" */
/** @import { LiveGame } from "./live.js" */

import { sound } from "../../shared/settings/sounds.js";
import { clockFace, clockView, lowMs } from "../../shared/table/table.js";
import { t } from "../../shared/texts/texts.js";
import { nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { announce } from "../../shared/widgets/notices.js";
import { onDemand } from "./on-demand.js";

const TICK_MS = 100;

/**
 * @param {LiveGame} live
 * @param {Color} color
 */
function read(live, color) {
  const clock = live.game?.clock;
  if (!clock?.initialSeconds) return null;
  const running = clock.running === color;
  // Without a link, nobody knows whether the server still counts, so the clock stops where it was.
  const stale = live.socket.status !== "open";
  const now = stale ? live.socket.changedAt : performance.now();
  const spent = running ? Math.max(now - live.clockRunsFrom, 0) : 0;
  const ms = Math.max(clock[`${color}Ms`] - spent, 0);
  const low = ms < lowMs(clock);
  return { ms, running, low, text: `${clockFace(ms, low)}${running && stale ? "?" : ""}` };
}

/**
 * The seconds until I may claim the game, or null while my opponent is not gone.
 * @param {LiveGame} live
 */
export function secondsToClaim({
  game,
  seat,
  myTurn,
  socket,
  presence,
  presenceAt,
  clockRunsFrom,
}) {
  if (!game?.turn || !seat || myTurn || socket.status !== "open" || presence.claimInMs === null)
    return null;
  const held = game.clock?.resumesInMs ? clockRunsFrom : 0;
  return secondsUntil(Math.max(presenceAt, held) + presence.claimInMs);
}

/**
 * How long a first move may still take before it is forfeited, or "".
 * @param {LiveGame} live
 */
export function forfeitText({ game, myTurn, clockRunsFrom }) {
  if (!game?.firstMove?.forfeits || game.clock?.daysPerMove) return "";
  const seconds = secondsUntil(
    clockRunsFrom - (game.clock?.resumesInMs ?? 0) + game.firstMove.inMs,
  );
  return t(myTurn ? "first-move.mine" : "first-move.theirs", {
    time: clockFace(seconds * 1000, false),
  });
}

/** @param {number} time on performance.now() */
const secondsUntil = (time) => Math.max(Math.ceil((time - performance.now()) / 1000), 0);

/**
 * Why the clock of the player on move stands still, if it does.
 * @param {LiveGame} live
 */
export function clockRemark({ game, socket, clockRunsFrom }) {
  if (!game?.clock?.running) return "";
  if (onDemand.slow) return onDemand.slow.remark(game);
  if (socket.status !== "open") return t("clock.unknown");
  const seconds = secondsUntil(clockRunsFrom);
  return seconds ? t("clock.held", { seconds }) : "";
}

/**
 * @param {LiveGame} live
 * @param {Color} color
 */
export function clock(live, color) {
  const reading = read(live, color);
  if (!reading) return onDemand.slow?.clock(live, color) ?? nothing;
  return clockView(reading);
}

/**
 * Redraws whenever a countdown shows something new, and says aloud when one begins to matter.
 * @param {LiveGame} live
 */
export function runClocks(live) {
  let shown = "";
  let warned = false;
  let wasGone = false;
  setInterval(() => {
    const running = live.game?.clock?.running;
    const showing = `${running && read(live, running)?.text} ${secondsToClaim(live)} ${clockRemark(live)} ${forfeitText(live)}`;
    if (showing !== shown) redraw();
    shown = showing;

    const seconds = live.game?.clock ? secondsToClaim(live) : null;
    if (seconds && !wasGone) announce(t("claim.soon", { seconds }));
    wasGone = seconds !== null;

    const mine = live.seat && read(live, live.seat);
    if (!mine?.low) warned = false;
    else if (mine.running && !warned) {
      warned = true;
      sound("low");
      announce(t("clock.low", { seconds: Math.round(mine.ms / 1000) }));
    }
  }, TICK_MS);
}
