// Progress only grows, so two copies merge in any order. The server merges in the same way.

/**
 * @typedef {{first: string, last: string}} DayRun both ends included, as 2026-03-07
 * @typedef {{lessons: string[], rungs: string[], bestStreak: number, days: DayRun[]}} Progress
 */

/** @type {Progress} */
export const NONE = { lessons: [], rungs: [], bestStreak: 0, days: [] };

const DAY_MS = 86_400_000;
const KEPT_RUNS = 30;

/** @type {(from: string, to: string) => number} */
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** @type {(some: string[], others: string[]) => string[]} */
const union = (some, others) => [...new Set([...some, ...others])].sort();

/** @type {(one: Progress, other: Progress) => Progress} */
export const merge = (one, other) => ({
  lessons: union(one.lessons, other.lessons),
  rungs: union(one.rungs, other.rungs),
  bestStreak: Math.max(one.bestStreak, other.bestStreak),
  days: joined([...one.days, ...other.days]).slice(-KEPT_RUNS),
});

/** @param {DayRun[]} runs */
function joined(runs) {
  /** @type {DayRun[]} */
  const all = [];
  for (const { first, last } of runs.sort((a, b) => daysBetween(b.first, a.first))) {
    const open = all.at(-1);
    if (!open || daysBetween(open.last, first) > 1) all.push({ first, last });
    else if (last > open.last) open.last = last;
  }
  return all;
}

/**
 * The date on this device's calendar.
 * @param {Date} time
 */
export const dayOf = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * The length of the run that reaches today, or that today can still extend.
 * @param {DayRun[]} runs
 * @param {string} today
 */
export function runningDays(runs, today) {
  const run = runs.find(({ first, last }) => first <= today && daysBetween(last, today) <= 1);
  return run ? daysBetween(run.first, run.last) + 1 : 0;
}
