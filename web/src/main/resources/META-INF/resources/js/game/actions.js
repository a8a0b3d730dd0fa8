// What a player can do besides placing a stone. The server says which of these are open.
/** @import { Color, Game, Offer } from "../site/types.js" */
/** @import { LiveGame } from "./live.js" */
import { html, nothing } from "../site/lit.js";
import { afterDraw, redraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { button } from "../site/widgets.js";
import { secondsToClaim } from "./clocks.js";
import { OFFERS } from "./news.js";

/** A wait of days, in a game without a clock, is not worth a countdown. */
const LONGEST_COUNTDOWN_SECONDS = 120;

let resigning = false;

/**
 * Whatever awaits an answer, or else the usual buttons.
 * @param {LiveGame} live
 * @param {Game} game
 */
export function actions(live, game) {
  const { seat } = live;
  if (game.rematch) return html`<a class="button" href="/g/${game.rematch}">${t("rematch.go")}</a>`;
  if (!seat) return nothing;
  if (resigning && game.status === "playing") return resignation(live);
  const offers = OFFERS.filter((kind) => game.offers[kind]);
  const asks = offers.map((kind) => offer(live, kind, game.offers[kind] === seat));
  return html`${asks}${claim(live)}${choices(live, game)}${usual(live, game, seat)}`;
}

/** @type {(text: string, ...buttons: unknown[]) => unknown} */
const question = (text, ...buttons) =>
  html`<div class="question" role="group" aria-label=${text}>
    <p>${text}</p><div class="row">${buttons}</div>
  </div>`;

/** @type {(live: LiveGame, kind: Offer, mine: boolean) => unknown} */
function offer(live, kind, mine) {
  const answer = (/** @type {string} */ type) => () => live.act({ type, kind });
  if (mine) return question(t(`offer.${kind}.mine`), button(t("cancel"), answer("decline")));
  return question(
    t(`offer.${kind}.theirs`),
    button(t("accept"), answer("accept"), { kind: "primary" }),
    button(t("decline"), answer("decline")),
  );
}

/** @param {LiveGame} live */
function claim(live) {
  const seconds = secondsToClaim(live);
  if (seconds === null || seconds > LONGEST_COUNTDOWN_SECONDS) return nothing;
  if (seconds > 0) return question(t("claim.soon", { seconds }));
  const win = button(t("claim"), () => live.act({ type: "claim" }), { kind: "primary" });
  return question(t("claim.now"), win);
}

/** @type {(live: LiveGame, game: Game) => unknown} */
function choices(live, { phase }) {
  if (!live.myTurn || (phase !== "choose" && phase !== "choose-or-place")) return nothing;
  const choose = (/** @type {Color | "place-two"} */ choice) =>
    button(t(`choose.${choice}`), () => live.act({ type: "choose", choice }), { kind: "primary" });
  return html`<div class="row">
    ${choose("black")}${choose("white")}${phase === "choose" ? nothing : choose("place-two")}
  </div>`;
}

/**
 * A button that is closed for now stays in its place, so that none moves under a finger.
 * @type {(live: LiveGame, game: Game, seat: Color) => unknown}
 */
function usual(live, game, seat) {
  const can = game.can[seat];
  /** @type {(kind: Offer, look?: "primary") => unknown} */
  const propose = (kind, look) =>
    button(t(`offer.${kind}`), () => live.act({ type: "offer", kind }), {
      kind: look,
      disabled: !can.includes(kind) || game.offers[kind] !== null,
    });
  const abort = button(t("abort"), () => live.act({ type: "abort" }));
  if (game.status === "waiting") return html`<div class="row">${abort}</div>`;
  if (game.status === "playing") {
    const leave = can.includes("abort") ? abort : button(t("resign"), () => setResigning(true));
    return html`<div class="row usual">${propose("takeback")}${propose("draw")}${leave}</div>`;
  }
  const mayRematch = can.includes("rematch") && !game.offers.rematch;
  return html`<div class="row">
    ${mayRematch ? propose("rematch", "primary") : nothing}
    <a class="button" href="/">${t("new-game")}</a>
  </div>`;
}

/** @param {LiveGame} live */
function resignation(live) {
  const resign = () => {
    live.act({ type: "resign" });
    setResigning(false);
  };
  return question(
    t("resign.sure"),
    button(t("resign"), resign, { kind: "danger" }),
    button(t("cancel"), () => setResigning(false)),
  );
}

/** @param {boolean} asking */
function setResigning(asking) {
  resigning = asking;
  redraw();
  const cancel = () => document.querySelector(".question button:last-of-type");
  if (asking) afterDraw(() => /** @type {HTMLElement | null} */ (cancel())?.focus());
}
