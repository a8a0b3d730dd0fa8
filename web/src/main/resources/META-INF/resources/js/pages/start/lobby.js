/** @import { Badge, Row } from "../../shared/players/game-rows.js" */
/** @import { Player, Rating, Terms } from "../../shared/net/types.js" */

import { signInPath } from "../../shared/frame/frame.js";
import { mySeat } from "../../shared/game/words.js";
import { me, requestAsMe } from "../../shared/identity/identity.js";
import { startSearch } from "../../shared/inbox/search.js";
import { ReconnectingSocket } from "../../shared/socket/socket.js";
import { t } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";
import { complain } from "../../shared/widgets/notices.js";
import { listing } from "./listing.js";
import { SteadyList } from "./steady-list.js";

const waiting = new SteadyList(".challenges");
const games = new SteadyList(".watch");

/** @type {{people: number, bots: Player[]}} */
export const online = { people: 0, bots: [] };

/** @type {() => unknown} */
let reconnected = () => {};

export const socket = new ReconnectingSocket("/ws/lobby", {
  feed: true,
  onMessage: (message) => {
    if (message.type !== "lobby") return;
    waiting.update([...message.searches.map(searchRow), ...message.challenges]);
    games.update(message.games);
    Object.assign(online, { people: message.online, bots: message.bots });
    redraw();
  },
  onStatus: () => {
    if (socket.status === "open") reconnected();
    redraw();
  },
});

/** @param {() => unknown} listener */
export function onReconnect(listener) {
  reconnected = listener;
}

/**
 * A search looks like a game that has one player.
 * @param {Terms & {player: Player, rating: Rating | null}} search
 * @returns {Row}
 */
const searchRow = ({ player, rating, ...terms }) => ({
  ...terms,
  id: `${player.id} ${JSON.stringify(terms)}`,
  isSearch: true,
  rating,
  status: "waiting",
  players: { black: player, white: null },
  turn: null,
  result: null,
  plies: 0,
  updatedAt: "",
});

/**
 * One press takes an offer, unless there is something to read first.
 * @param {Row} row
 * @returns {Badge}
 */
function offer(row) {
  if (mySeat(row)) return { text: t("list.waiting") };
  if (row.away) return { text: t("list.away") };
  if (row.rated && !me().username)
    return { text: t("sign-in"), take: () => location.assign(signInPath()) };
  return { text: t("list.play"), urgent: true, take: () => take(row) };
}

/** @param {Row} row */
function take({ id, isSearch, players, rule, size, opening, clock, rated }) {
  if (isSearch) return startSearch({ rule, size, opening, clock, rated }, players.black?.id);
  return requestAsMe("POST", `/games/${id}/join`).then(() => location.assign(`/g/${id}`), complain);
}

export const lobbyLists = () => [
  listing({ name: "challenges", games: waiting.rows, badge: offer }),
  listing({
    name: "watch",
    games: games.rows,
    badge: ({ plies }) => ({ text: t("list.move", { ply: plies + 1 }) }),
  }),
];
