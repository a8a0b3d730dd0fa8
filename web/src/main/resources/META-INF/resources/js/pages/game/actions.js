// What a player can do besides placing a stone. The server says which of these are open.
/** @import { Key } from "../../shared/texts/types.js" */
/** @import { Color, Game, Offer } from "../../shared/net/types.js" */
/** @import { Action, LiveGame } from "./live.js" */

import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn } from "../../shared/view/screen.js";
import { button, question } from "../../shared/widgets/widgets.js";
import { failureText } from "./announcements.js";
import { forfeitText, secondsToClaim } from "./clocks.js";
import { onDemand } from "./on-demand.js";
import { absenceText, OFFERS, offerText } from "./prompts.js";

/** The version of the game in which I was asked whether I mean to resign. Any event ends that. */
let resigningIn = 0;

/**
 * Whatever awaits an answer, and then the usual buttons.
 * @param {LiveGame} live
 * @param {Game} game
 * @param {boolean} placing whether a ghost stone's buttons take the place of the usual ones
 */
export function actions(live, game, placing) {
  const { seat, failure } = live;
  if (game.rematch) return html`<a class="button" href="/g/${game.rematch}">${t("rematch.go")}</a>`;
  if (!seat)
    return [
      onDemand.renju?.controls(live, game),
      reviewLink(game),
      game.result && game.tournament ? backTo(game.tournament) : nothing,
    ];
  const asking =
    resigningIn === game.version
      ? resignation(live)
      : (onDemand.renju?.passQuestion(live, game) ?? onDemand.slow?.question(live, game));
  const dismiss = button(t("close"), () => live.dismissFailure());
  return html`
    ${failure ? html`<div class="failure">${question(failureText(failure), dismiss)}</div>` : nothing}
    ${OFFERS.map((kind) => (game.offers[kind] ? offer(live, game, kind) : nothing))}
    ${onDemand.slow ? nothing : claim(live)}${choices(live, game)}${onDemand.renju?.controls(live, game)}
    ${placing ? nothing : (asking ?? [onDemand.slow?.controls(live, game), usual(live, game, seat)])}`;
}

/**
 * A button that sends an action. One action is on its way at a time.
 * @type {(live: LiveGame, label: Key, action: Action, look?: Parameters<typeof button>[2]) => unknown}
 */
const sender = (live, label, action, look) =>
  button(t(label), () => live.act(action, label), {
    ...look,
    disabled: look?.disabled || !!live.acting,
  });

/** @type {(live: LiveGame, game: Game, kind: Offer) => unknown} */
function offer(live, game, kind) {
  if (game.offers[kind] === live.seat)
    return question(
      offerText(game, kind, "mine"),
      sender(live, "cancel", { type: "decline", kind }),
    );
  return question(
    offerText(game, kind, "theirs"),
    sender(live, "accept", { type: "accept", kind }, { kind: "primary" }),
    sender(live, "decline", { type: "decline", kind }),
  );
}

/** @param {LiveGame} live */
function claim(live) {
  const text = forfeitText(live) || absenceText(live);
  if (!text) return nothing;
  if (secondsToClaim(live) !== 0) return question(text);
  return question(text, sender(live, "claim", { type: "claim" }, { kind: "primary" }));
}

/** @type {(live: LiveGame, game: Game) => unknown} */
function choices(live, game) {
  if (!live.myTurn || !game.choices.length) return nothing;
  const choose = (/** @type {Game["choices"][number]} */ choice) =>
    sender(live, `choose.${choice}`, { type: "choose", choice }, { kind: "primary" });
  return html`<div class="row">${game.choices.map(choose)}</div>`;
}

/**
 * A button that is closed for now stays in its place, so that none moves under a finger.
 * @type {(live: LiveGame, game: Game, seat: Color) => unknown}
 */
function usual(live, game, seat) {
  const can = game.can[seat];
  /** @type {(kind: Offer, look?: "primary") => unknown} */
  const propose = (kind, look) =>
    sender(
      live,
      `offer.${kind}`,
      { type: "offer", kind },
      { kind: look, disabled: !can.includes(kind) || game.offers[kind] !== null },
    );
  const abort = sender(live, "abort", { type: "abort" });
  if (game.status === "waiting") return html`<div class="row">${abort}</div>`;
  if (game.status === "playing") {
    const leave = can.includes("abort")
      ? abort
      : button(t("resign"), () => askToResign(game.version));
    const takeback = game.rated || game.tournament ? nothing : propose("takeback");
    return html`<div class="row usual">${onDemand.renju?.passButton(live, game)}${takeback}${propose("draw")}${leave}</div>`;
  }
  if (game.tournament)
    return html`<div class="row">${backTo(game.tournament)}${reviewLink(game)}</div>`;
  const mayRematch = can.includes("rematch") && !game.offers.rematch;
  return html`<div class="row">
    ${mayRematch ? propose("rematch", "primary") : nothing}
    ${reviewLink(game)}
    <a class="button" data-id="new-game" href="/">${t("new-game")}</a>
  </div>`;
}

/** @param {string} tournament */
const backTo = (tournament) =>
  html`<a class="button primary" data-id="tournament" href="/t/${tournament}">${t("tournament.back")}</a>`;

/** @param {Game} game */
const reviewLink = ({ id, result, moves }) =>
  result && moves.length > 1
    ? html`<a class="button" data-id="review" href="/review?game=${id}">${t("to-review")}</a>`
    : nothing;

/** @param {LiveGame} live */
function resignation(live) {
  const resign = () => live.act({ type: "resign" }, "resign").then(() => askToResign(0));
  const disabled = !!live.acting;
  return question(
    t("resign.sure"),
    button(t("resign"), resign, { kind: "danger", disabled }),
    button(t("cancel"), () => askToResign(0), { disabled }),
  );
}

/** @param {number} version */
function askToResign(version) {
  resigningIn = version;
  afterDraw(() => version && focusOn(".actions .question:last-child button:last-of-type"));
}
