// A tournament's facts, in words.
/** @import { Heading, Outcome, Pairing, Tournament } from "./types.js" */
import { html } from "../site/lit.js";
import { playerName } from "../site/players.js";
import { t, timeText } from "../site/texts.js";
import { nameOf, termsText } from "../site/words.js";

/** @type {Record<Outcome, [string, string]>} what the first seat and the second get */
export const POINTS = {
  first: ["1", "0"],
  second: ["0", "1"],
  draw: ["½", "½"],
  "first-by-forfeit": ["+", "−"],
  "second-by-forfeit": ["−", "+"],
  neither: ["−", "−"],
  bye: ["1", ""],
};

/** @param {Heading} tournament */
export const factsText = ({ system, game, overTheBoard }) =>
  [t(`cup.${system}`), termsText(game), overTheBoard && t("cup.over-the-board")]
    .filter(Boolean)
    .join(" · ");

/** @param {Heading} tournament */
export function stageText({ status, round, startsAt }) {
  if (status === "over") return t("cup.over");
  if (status === "playing") return t("cup.round", { round });
  return startsAt ? t("cup.starts", { time: timeText(startsAt) }) : t("cup.open");
}

/** @type {(tournament: Tournament, id: string | undefined) => import("../site/types.js").Player | null} */
export const playerOf = ({ standings }, id) =>
  standings.find(({ player }) => player.id === id)?.player ?? null;

/** @type {(tournament: Tournament, id: string | undefined) => string} */
export const nameText = (tournament, id) => nameOf(playerOf(tournament, id));

/**
 * At real boards people know each other, and need no mark that says who is a guest.
 * @type {(tournament: Tournament, player: import("../site/types.js").Player | null) => unknown}
 */
export const entrantName = ({ overTheBoard }, player) =>
  overTheBoard && !player?.username
    ? html`<bdi class="name">${nameOf(player)}</bdi>`
    : playerName(player);

/** @type {(pairing: Pairing, id: string) => boolean} */
export const seats = ({ first, second }, id) => first.id === id || second?.id === id;

/** @type {(tournament: Tournament, pairing: Pairing, result: Outcome) => string} */
export function outcomeText(tournament, { first, second }, result) {
  const winner = result.startsWith("second") ? second : first;
  return t(`cup.result.${result}`, { name: nameText(tournament, winner?.id) });
}
