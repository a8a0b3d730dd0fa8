/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Game } from "../../shared/net/types.js" */
/** @import { GamePage } from "./game-page.js" */
import { isVoid, termsText } from "../../shared/game/words.js";
import { moveList, numbersSwitch, stepper } from "../../shared/replay/controls.js";
import { shareBoardButton } from "../../shared/share/button.js";
import { statusPanel } from "../../shared/table/table.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { icon } from "../../shared/widgets/icons.js";
import { button } from "../../shared/widgets/widgets.js";
import { actions } from "./actions.js";
import { clockRemark } from "./clocks.js";
import { onDemand } from "./on-demand.js";
import { detail, headline } from "./status.js";

/** The opening's name stands beside the headline this long, and after that only among the facts. */
const NAMED_FOR_PLIES = 8;

/** @typedef {(page: GamePage, game: Game, position: Position) => unknown} Panel */

/**
 * What a bot said as it declined the challenge. On a phone, the chat is out of sight.
 * @type {(live: import("./live.js").LiveGame, game: import("../../shared/net/types.js").Game) => string}
 */
function reasonGiven({ chat }, game) {
  const { result, players, opponent } = game;
  if (!result || (players.black && players.white)) return "";
  const line = chat
    .lines(game)
    .filter(({ player }) => player.id === opponent?.id)
    .at(-1);
  return line ? `“${line.text}”` : "";
}

/** @type {(live: import("./live.js").LiveGame, game: Game) => "" | "my-turn" | "ended" | "ended won"} */
function moodOf({ myTurn, seat }, { result }) {
  if (!result || isVoid(result)) return myTurn ? "my-turn" : "";
  return seat && result.winner === seat ? "ended won" : "ended";
}

/**
 * Where the game stands, and what I can do about it.
 * @type {Panel}
 */
export function playPanel({ live, board, playback, playing }, game, position) {
  const lookingBack = game.status === "playing" && !playback.atEnd;
  const remark =
    clockRemark(live) ||
    onDemand.tournament?.byHand(game) ||
    `${detail(game)} ${onDemand.ratings?.changeText(game) || reasonGiven(live, game)}`.trim();
  const sending = live.pending ? t("status.sending") : live.acting && t("sending");
  const { watchers } = live.presence;
  const facts = `${termsText(game)}${watchers ? ` · ${t("watchers", { watchers })}` : ""}`;
  const named = onDemand.renju?.openingName(game);
  const toEnd = button(t("review.return"), () => playback.toEnd(), { kind: "primary" });
  const beside =
    named && game.moves.length < NAMED_FOR_PLIES
      ? html` <small class="opening-name">${named}</small>`
      : onDemand.tournament?.place(game);
  return statusPanel(board, position, {
    mood: moodOf(live, game),
    headline: [sending ?? headline(game), beside],
    remark: remark || html`<span class="facts">${facts}</span>`,
    actions: [lookingBack ? toEnd : nothing, actions(live, game, !!board.held)],
    playing,
  });
}

/** @type {Panel} */
export function movesPanel(page, game, position) {
  const { playback, postGame } = page;
  return html`<section class="moves" aria-label=${t("review.moves")}>
    ${stepper(playback)}
    ${moveList(playback, postGame?.missed.all ?? [])}
    ${postGame?.view(game, position)}
  </section>`;
}

/** @type {Panel} */
export function aboutPanel({ live, playback }, game) {
  const { watchers } = live.presence;
  const subject = () => ({ game: game.id, record: playback.record, ply: playback.ply });
  return html`<section class="about card" aria-labelledby="terms">
    <h2 id="terms">${termsText(game)} ${onDemand.renju?.openingName(game)}</h2>
    ${onDemand.tournament?.about(game)}
    <p class="hint">${t(`rule.${game.rule}.about`)}</p>
    ${onDemand.slow?.about(game) ?? (game.result || game.tournament || game.moves.length > 1 ? nothing : html`<p class="hint">${t(game.clock ? "claim.about.timed" : "claim.about.untimed")}</p>`)}
    <p class="hint watchers">${icon("eye")}${t("watchers", { watchers })}</p>
    ${game.moves.length ? html`${numbersSwitch()}${shareBoardButton(subject)}` : nothing}
  </section>`;
}
