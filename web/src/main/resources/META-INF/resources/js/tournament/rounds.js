// The pairings of one round, with their games as small boards, and those of the round to come.
/** @import { LiveTournament } from "./live.js" */
/** @import { LiveBoard, Pairing, Tournament } from "./types.js" */
import { drawing } from "../board/drawing.js";
import { card, pager } from "../site/cards.js";
import { me } from "../site/identity.js";
import { html, nothing } from "../site/lit.js";
import { t } from "../site/texts.js";
import { button, chip, select } from "../site/widgets.js";
import { COLORS } from "../site/words.js";
import { askForPairing, askForResult } from "./organiser.js";
import { entrantName, nameText, POINTS, playerOf, seats } from "./words.js";

/** As many as the server sends boards. */
const PER_PAGE = 20;

/** The earlier round that is being looked at, or 0. */
let picked = 0;

export function showLatestRound() {
  picked = 0;
}

/** @type {(live: LiveTournament, tournament: Tournament, organises: boolean) => unknown} */
export function roundCards(live, tournament, organises) {
  const { next, round } = tournament;
  const coming = html`<ul class="pairings">${next.map((each) => pairing(tournament, each, organises))}</ul>`;
  return html`${next.length ? card("next", t("cup.next", { round: round + 1 }), coming) : nothing}
    ${round ? card("round", t("cup.games"), played(live, tournament, organises)) : nothing}`;
}

/** @type {(live: LiveTournament, tournament: Tournament, organises: boolean) => unknown} */
function played(live, tournament, organises) {
  const round = picked || tournament.round;
  const all = tournament.pairings.filter((each) => each.round === round);
  const { page } = live;
  /** @param {Pairing} each */
  const item = (each) =>
    pairing(
      tournament,
      each,
      organises,
      live.boards.find(({ gameId }) => gameId === each.gameId),
    );
  return html`${
    tournament.round > 1
      ? select({
          label: t("cup.which-round"),
          options: Array.from({ length: tournament.round }, (_, i) => i + 1),
          value: round,
          text: (each) => t("cup.round", { round: each }),
          onChange: (each) => {
            picked = each === tournament.round ? 0 : each;
            live.turnTo(1);
          },
        })
      : nothing
  }
    <ul class="pairings">${all.slice((page - 1) * PER_PAGE, page * PER_PAGE).map(item)}</ul>
    ${pager({ page, more: all.length > page * PER_PAGE }, (to) => live.turnTo(to))}`;
}

/** @type {(tournament: Tournament, pairing: Pairing, organises: boolean, board?: LiveBoard) => unknown} */
function pairing(tournament, each, organises, board) {
  const { first, second, result, gameId } = each;
  /** @type {(id: string, index: number) => unknown} */
  const seat = (id, index) => {
    const color = COLORS.find((held) => board?.players[held] === id);
    return html`<p class="side">${color ? chip(color) : nothing}<span>${entrantName(tournament, playerOf(tournament, id))}</span>
      <b>${result ? POINTS[result][index] : ""}</b></p>`;
  };
  const label = t("cup.watch", {
    first: nameText(tournament, first.id),
    second: nameText(tournament, second?.id),
  });
  return html`<li class=${seats(each, me().id) ? "mine" : ""}>
    <small class="hint">${second ? t("cup.board", { board: each.board }) : t("cup.bye")}</small>
    ${board ? html`<a class="board" href="/g/${gameId}" aria-label=${label}>${small(board, tournament.game.size)}</a>` : nothing}
    ${seat(first.id, 0)}${second ? seat(second.id, 1) : nothing}
    ${gameId && !board ? html`<a href="/g/${gameId}" aria-label=${label}>${t("cup.open-game")}</a>` : nothing}
    ${organises ? edit(tournament, each) : nothing}
  </li>`;
}

/** @type {(tournament: Tournament, pairing: Pairing) => unknown} */
function edit(tournament, each) {
  if (each.round > tournament.round) return button(t("cup.change"), () => askForPairing(each));
  if (!each.second) return nothing;
  const due = tournament.overTheBoard && !each.result;
  return button(t(each.result ? "cup.correct" : "cup.enter"), () => askForResult(each), {
    kind: due ? "primary" : undefined,
  });
}

/** @type {(board: LiveBoard, size: number) => unknown} */
function small({ moves }, size) {
  const stones = moves.flatMap((point, i) => (point ? { ...point, color: COLORS[i % 2] } : []));
  return drawing({ rows: size, cols: size, stones, last: stones.at(-1), bare: true });
}
