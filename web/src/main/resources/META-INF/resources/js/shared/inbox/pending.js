// What waits for this browser's player, as the server last said it.
/** @import { Challenge, Search, Summary } from "../net/types.js" */

import { me, requestInSession } from "../identity/identity.js";
import { faultOf, isTemporary } from "../net/api.js";
import { loadPairing } from "../tournament/pairing.js";
import { redraw } from "../view/screen.js";

const RETRY_MS = 3000;
const LONGEST_FIRST_TURN = 3;

/** @typedef {{challenges: Challenge[], games: Summary[], search: Search}} Pending */

/** @type {Pending} */
const NOTHING = {
  challenges: [],
  games: [],
  search: {
    status: "none",
    id: null,
    gameId: null,
    settings: null,
    arriveInMs: null,
    missed: false,
  },
};

export let pending = NOTHING;

/** @type {Promise<void> | null} */
let reading = null;
let outdated = false;
let retry = 0;

/** Settles once an answer has come that was asked for after this call. One is on its way at a time. */
export function refresh() {
  outdated = true;
  reading ??= read().finally(() => {
    reading = null;
  });
  return reading;
}

async function read() {
  clearTimeout(retry);
  // A feed that opens says several things at once.
  await new Promise((wake) => setTimeout(wake));
  while (outdated) {
    outdated = false;
    const { id, ban } = me();
    try {
      const answer = id && !ban ? await requestInSession("GET", "/players/me/pending") : NOTHING;
      await Promise.all(beginning(answer).map((game) => loadPairing(game.id)));
      if (id === me().id) show(answer);
    } catch (error) {
      if (isTemporary(faultOf(error))) retry = setTimeout(refresh, RETRY_MS);
    }
  }
}

/**
 * The games in which a first turn may still be to come, and which a tournament may have paired.
 * @param {Pending} pending
 */
const beginning = ({ games }) =>
  games.filter(({ plies, status }) => status === "playing" && plies <= LONGEST_FIRST_TURN);

/** @param {Pending} next */
function show(next) {
  const before = pending;
  pending = next;
  dispatchEvent(new CustomEvent("pending", { detail: before }));
  redraw();
}

/** @param {(before: Pending) => void} listener */
export const onPending = (listener) =>
  addEventListener("pending", (event) => listener(/** @type {CustomEvent} */ (event).detail));

/**
 * Shows a search as the server has just answered, until the next reading.
 * @param {Search} search
 */
export const showSearch = (search) => show({ ...pending, search });

addEventListener("session", () => pending !== NOTHING && refresh());
