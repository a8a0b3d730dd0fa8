// The ladder's opponents, as core's Rung has them. Their names are in the texts "ladder".
import { t } from "../texts/texts.js";

/** The weakest first. */
const FACES = {
  chick: "🐣",
  rabbit: "🐰",
  squirrel: "🐿️",
  turtle: "🐢",
  magpie: "🐦",
  otter: "🦦",
  fox: "🦊",
  owl: "🦉",
  wolf: "🐺",
  tiger: "🐯",
  dragon: "🐲",
};

/** @typedef {keyof typeof FACES} Rung */

export const RUNGS = /** @type {Rung[]} */ (Object.keys(FACES));

/** @param {Rung} rung */
export const rungName = (rung) => t(`rung.${rung}`);

/** @param {Rung} rung */
export const rungFace = (rung) => FACES[rung];

/** @type {(rung: Rung) => Rung | undefined} */
export const rungAbove = (rung) => RUNGS[RUNGS.indexOf(rung) + 1];

/**
 * The opponent above the highest that has been beaten, or undefined at the top.
 * @param {string[]} beaten the player's `progress().rungs`
 * @returns {Rung | undefined}
 */
export const nextRung = (beaten) =>
  RUNGS[RUNGS.reduce((next, rung, i) => (beaten.includes(rung) ? i + 1 : next), 0)];

/** @type {(rung: Rung, beaten: string[]) => boolean} */
export function isOpen(rung, beaten) {
  const next = nextRung(beaten);
  return !next || RUNGS.indexOf(rung) <= RUNGS.indexOf(next);
}
