// What a player should know of, among all that is pending.
/** @import { Challenge, Summary } from "../net/types.js" */
/** @import { Pending } from "./pending.js" */

import { mySeat, nameOf, opposite } from "../game/words.js";
import { ratingText } from "../players/players.js";
import { t } from "../texts/texts.js";
import { pairingOf, placeText } from "../tournament/pairing.js";
import { isUnwanted } from "./search.js";

/**
 * @typedef {object} Item
 * @property {string} key the same for as long as it is the same news
 * @property {"challenge" | "start" | "turn"} kind
 * @property {Summary & {away?: boolean}} game
 * @property {string} text
 */

/**
 * @param {Pending} pending
 * @returns {Item[]} the most urgent first
 */
export function itemsOf({ challenges, games, search }) {
  const mine = games.filter((game) => mySeat(game) && !isUnwanted(game.id));
  /** @param {Summary} game */
  const callsMe = (game) =>
    (game.id === search.gameId ||
      (!game.clock?.daysPerMove && (game.clock || pairingOf(game.id)))) &&
    !rivalIn(game)?.computer &&
    awaitsMyStart(game);
  return [
    ...mine.filter(callsMe).map((game) => item("start", game, game.id)),
    ...challenges.map(challenge),
    ...mine
      .filter((game) => game.turn === mySeat(game) && !callsMe(game))
      .map((game) => item("turn", game, `${game.id} ${game.plies}`)),
  ];
}

/** @param {Summary} game */
function awaitsMyStart(game) {
  const firstTurn = game.opening === "swap2" || game.opening === "soosyrv-8" ? 3 : 1;
  return game.plies < firstTurn || (game.plies === firstTurn && game.turn === mySeat(game));
}

/** @param {Summary} game */
const rivalIn = (game) => game.players[opposite(mySeat(game) ?? "black")];

/** @type {(kind: "start" | "turn", game: Summary, id: string) => Item} */
function item(kind, game, id) {
  const pairing = kind === "start" && pairingOf(game.id);
  const name = nameOf(rivalIn(game));
  const text = pairing
    ? t("inbox.paired", { place: placeText(pairing), name })
    : t(`inbox.${kind}`, { name });
  return { key: `${kind} ${id}`, kind, game, text };
}

/**
 * @param {Challenge} game
 * @returns {Item}
 */
function challenge(game) {
  const from = game.players.black ?? game.players.white;
  const mark = game.rating ? ratingText(game.rating) : t("player.guest");
  const text = t("inbox.challenge", { name: `${nameOf(from)} (${mark})` });
  return { key: `challenge ${game.id}`, kind: "challenge", game, text };
}
