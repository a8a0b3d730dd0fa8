// What calls for a player's attention: offers, deadlines, an opponent who is gone, the result.
/** @import { Game, Offer } from "../../shared/net/types.js" */
/** @import { LiveGame } from "./live.js" */

import { opposite } from "../../shared/game/words.js";
import { language, t } from "../../shared/texts/texts.js";
import { forfeitText, secondsToClaim } from "./clocks.js";
import { detail, headline } from "./status.js";

/** @type {readonly Offer[]} */
export const OFFERS = ["draw", "takeback", "rematch"];

/** @type {[string, number][]} */
const SECONDS_IN = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @type {(game: Game, kind: Offer, whose: "mine" | "theirs") => string} */
export function offerText(game, kind, whose) {
  const stones = game.takebackStones ?? 1;
  if (kind === "takeback" && stones > 1) return t(`offer.takeback.${whose}.several`, { stones });
  return t(`offer.${kind}.${whose}`);
}

/**
 * What I can do about an opponent who is on move and not here, or "" if there is none.
 * @param {LiveGame} live
 */
export function absenceText(live) {
  const { game, seat, presence, socket } = live;
  const seconds = secondsToClaim(live);
  if (seconds === 0) return t("claim.now");
  if (seconds) {
    const [unit, length] = SECONDS_IN.find(([, length]) => seconds > 2 * length) ?? [];
    if (!length) return t("claim.soon", { seconds });
    const words = new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" });
    return t("claim.later", { wait: words.format(Math.ceil(seconds / length)) });
  }
  const away = seat && game?.turn === opposite(seat) && !presence[game.turn];
  const unstarted = away && socket.status === "open" && game.can[seat].includes("abort");
  return unstarted ? t("claim.unstarted") : "";
}

/**
 * The one thing that a player who has another tab in front must not miss, or "".
 * @param {LiveGame} live
 * @param {Game} game
 */
export function urgentText(live, game) {
  const rival = live.seat && opposite(live.seat);
  const offered = OFFERS.find((kind) => rival && game.offers[kind] === rival);
  const offer = offered && offerText(game, offered, "theirs");
  if (game.result) return `${headline(game)} · ${offer ?? detail(game)}`;
  const step = live.myTurn && game.phase !== "play" && detail(game);
  // Without a clock it is usual to be away.
  const absence = game.clock?.initialSeconds || secondsToClaim(live) === 0 ? absenceText(live) : "";
  return offer || forfeitText(live) || step || absence;
}
