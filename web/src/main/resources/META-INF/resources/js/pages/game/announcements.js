// Tells the ear what has changed. It compares two states of the game, so that what happened during
// a lost connection is told just like what happens live.
/** @import { Fault, Game, Point } from "../../shared/net/types.js" */
/** @import { Failure } from "./live.js" */
import { findAt, samePoint } from "../../shared/board/notation.js";
import { mySeat, opposite } from "../../shared/game/words.js";
import { forbiddenText } from "../../shared/replay/marks.js";
import { colorAt, moveText } from "../../shared/replay/playback.js";
import { sound } from "../../shared/settings/sounds.js";
import { explain, t } from "../../shared/texts/texts.js";
import { announce, toast } from "../../shared/widgets/notices.js";
import { OFFERS, offerText } from "./prompts.js";
import { detail, headline } from "./status.js";

/**
 * How many of an earlier state's moves still stand. A takeback may have been followed by new ones.
 * @type {(before: Game, game: Game) => number}
 */
export function movesKept(before, game) {
  const changed = before.moves.findIndex((move, i) =>
    move ? !samePoint(move, game.moves[i]) : game.moves[i] !== null,
  );
  return changed < 0 ? before.moves.length : changed;
}

/**
 * @param {Game} before
 * @param {Game} game
 * @param {any} event
 * @returns {boolean} whether the player has something new to read or to answer
 */
export function tellNews(before, game, event) {
  const seat = mySeat(game);
  const rival = seat && opposite(seat);
  const started = before.status === "waiting" && game.status === "playing";
  const ended = !before.result && !!game.result;
  const offered = OFFERS.filter(
    (kind) => rival && game.offers[kind] === rival && !before.offers[kind],
  );

  const kept = movesKept(before, game);
  const added = game.moves.length - kept;
  const stones = before.moves.length - kept;
  // After a lost connection, more may have happened than the two states can tell.
  const allKnown = game.version - before.version <= Math.max(added, 1);

  for (let i = kept; i < game.moves.length; i++) {
    announce(moveText({ color: colorAt(i), point: game.moves[i] }, game.size));
  }
  if (stones > 0) toast(t(stones > 1 ? "news.takeback.several" : "news.takeback", { stones }));
  if (seat && before.phase !== "play" && game.phase === "play") toast(t(`news.you.${seat}`));
  if (started) announce(`${seat ? t(`news.you.${seat}`) : ""} ${headline(game)}`);
  if (ended) announce(headline(game));
  const explained = detail(game) !== "" && detail(game) !== detail(before);
  if (explained) announce(detail(game));
  for (const kind of offered) announce(offerText(game, kind, "theirs"));
  for (const kind of OFFERS) {
    const by = before.offers[kind];
    if (!seat || !by || game.offers[kind] || ended || game.rematch || stones > 0) continue;
    if (kind === "takeback" && !allKnown) continue;
    if (added && kind !== "rematch") toast(t(`offer.${kind}.lapsed`));
    else if (event.color === rival || event.type === "state")
      toast(t(by === seat ? `offer.${kind}.declined` : "code.no-offer"));
  }

  if (added) sound("stone");
  if (started) sound("start");
  if (ended) sound(seat && game.result?.winner === seat ? "win" : "end");
  if (offered.length) sound("notice");
  return started || ended || explained || offered.length > 0;
}

/**
 * @param {Game | null} game
 * @param {Fault} fault
 * @param {Point | null} move
 */
export function tellRefusal(game, fault, move) {
  const forbidden = fault.code === "forbidden" && findAt(game?.forbidden, move);
  toast(game && forbidden ? forbiddenText(forbidden, game.size) : explain(fault));
}

/** @param {Failure} failure */
export const failureText = ({ label, fault }) =>
  t("action.failed", { action: t(label), reason: explain(fault) });
