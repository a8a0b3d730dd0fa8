// The engine on this device refuses what the server's does: a game that the visitor is still playing.
/** @import { Point } from "../net/types.js" */
import { me } from "../identity/identity.js";
import { faultOf, Problem, request } from "../net/api.js";
import { colorAt } from "../replay/playback.js";
import { Stored } from "../storage/stored.js";
import { movesField, referee } from "./device.js";

/** A game is still recognised after it has moved on, so the list may be a little old. */
const FRESH_MS = 3000;
/** On a poor connection, the last list serves rather than holding up the engine. */
const PATIENCE_MS = 1000;

/** @typedef {{size: number, moves: (Point | null)[]}} RunningGame */

const known = new Stored(
  "running",
  { owner: "", games: /** @type {RunningGame[]} */ ([]) },
  () => {},
);
let fetchedAt = Number.NEGATIVE_INFINITY;
/** @type {Promise<unknown> | null} */
let fetching = null;
let allowed = "";

async function fetchGames() {
  const { games } = await request("GET", "/analyse/running-games").catch((error) => ({
    fault: faultOf(error),
  }));
  if (games) known.update({ owner: me().id, games });
  fetchedAt = performance.now();
  fetching = null;
}

async function runningGames() {
  if (!me().id) return [];
  if (navigator.onLine && performance.now() - fetchedAt > FRESH_MS) {
    const patience = new Promise((wake) => setTimeout(wake, PATIENCE_MS));
    fetching ??= Promise.race([fetchGames(), patience]);
  }
  await fetching;
  return known.value.owner === me().id ? known.value.games : [];
}

/**
 * Fails with the Problem `game-in-progress` if a search would help in one of the visitor's games.
 * @param {Record<string, string | number | undefined>} fields a position's or a game's
 */
export async function checkFairPlay(fields) {
  const subject = JSON.stringify(fields);
  if (subject === allowed) return;
  for (const { size, moves } of await runningGames()) {
    const running = movesField(moves.map((point, i) => ({ color: colorAt(i), point })));
    if (await referee.ask({ ask: "helps-in", ...fields, running, runningSize: size })) {
      // The game may be over by the next try.
      fetchedAt = Number.NEGATIVE_INFINITY;
      throw new Problem({ code: "game-in-progress" });
    }
  }
  allowed = subject;
}
