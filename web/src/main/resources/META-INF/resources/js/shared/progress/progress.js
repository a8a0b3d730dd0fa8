// The player's progress. It is kept in the browser first, so it needs no server and no player, and
// is merged with the server's copy whenever that can be reached.
/** @import { Progress } from "./merge.js" */
import { becomePlayer, me, recognised, requestInSession } from "../identity/identity.js";
import { faultOf, isTemporary } from "../net/api.js";
import { Stored } from "../storage/stored.js";
import { loadTexts } from "../texts/texts.js";
import { redraw } from "../view/screen.js";
import { dayOf, merge, NONE, runningDays } from "./merge.js";

const RETRY_MS = 30_000;

const EMPTY = {
  /** The player whose progress this is; empty until there is one. */
  owner: "",
  isAccount: false,
  progress: NONE,
  /** Whether the server may lack some of it. */
  unsent: false,
};

const kept = new Stored(
  "progress",
  {
    ...EMPTY,
    /** What an account had not sent when its session ended, until it signs in here again. */
    parked: { owner: "", progress: NONE },
  },
  redraw,
);

let syncing = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** What the player has achieved. The page is drawn again whenever it changes. */
export const progress = () => kept.value.progress;

/** @param {string} id of a-z, 0-9 and -, and never changed once released */
export const finishLesson = (id) => achieve({ lessons: [id] });

/** @param {string} id of a-z, 0-9 and -, and never changed once released */
export const beatRung = (id) => achieve({ rungs: [id] });

/** @param {number} solved puzzles in a row; only the best is kept */
export const reachStreak = (solved) => achieve({ bestStreak: solved });

/** Counts today among the days in a row, as the three above do too. */
export const countToday = () => achieve({});

export const daysInARow = () => runningDays(progress().days, dayOf(new Date()));

export function isTodayCounted() {
  const today = dayOf(new Date());
  return progress().days.some(({ first, last }) => first <= today && today <= last);
}

/** @type {(one: Progress, other: Progress) => boolean} */
const holdsAll = (one, other) =>
  JSON.stringify(merge(one, other)) === JSON.stringify(merge(one, NONE));

/** @param {Partial<Progress>} achieved */
function achieve(achieved) {
  const today = dayOf(new Date());
  const more = { ...NONE, ...achieved, days: [{ first: today, last: today }] };
  if (holdsAll(progress(), more)) return;
  kept.update({ progress: merge(progress(), more), unsent: true });
  sync();
}

/** A guest's progress goes along to whoever signs in here. Otherwise it leaves with its owner. */
function followOwner() {
  const { id, username } = me();
  const was = kept.value;
  const isAccount = !!username;
  if (id === was.owner) {
    if (isAccount !== was.isAccount) kept.update({ isAccount });
    return;
  }
  if (was.isAccount && was.unsent) {
    kept.update({ parked: { owner: was.owner, progress: was.progress } });
  }
  let brought = id && !was.isAccount ? was.progress : NONE;
  if (id && id === kept.value.parked.owner) {
    brought = merge(brought, kept.value.parked.progress);
    kept.update({ parked: { owner: "", progress: NONE } });
  }
  kept.update({ owner: id, isAccount, progress: brought, unsent: !holdsAll(NONE, brought) });
}

/** Settles once the server's copy and this one are merged, or the server could not be reached. */
export function sync() {
  syncing = syncing.then(exchange).catch((error) => {
    if (isTemporary(faultOf(error)) && kept.value.unsent) retry = setTimeout(sync, RETRY_MS);
  });
  return syncing;
}

async function exchange() {
  clearTimeout(retry);
  await recognised;
  if (!navigator.onLine || me().ban) return;
  // A new guest is named in the language of the site.
  if (kept.value.unsent && !me().id) await loadTexts().then(becomePlayer);
  const { owner, unsent, progress: sent } = kept.value;
  if (!owner) return;
  /** @type {Progress} */
  const theirs = await (unsent
    ? requestInSession("PATCH", "/progress", { body: sent, keepalive: true })
    : requestInSession("GET", "/progress"));
  if (kept.value.owner !== owner) return;
  const since = progress();
  kept.update({ progress: merge(since, theirs), unsent: !holdsAll(merge(sent, theirs), since) });
}

addEventListener("session", () => {
  followOwner();
  sync();
});
addEventListener("online", sync);
followOwner();
sync();
