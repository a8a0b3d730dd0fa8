// The terms of the next game: those that were chosen last, and those that an address names.
/** @import { Situation } from "../../shared/engine/device.js" */
/** @import { Rung } from "../../shared/engine/ladder.js" */
/** @import { Color, Rule } from "../../shared/net/types.js" */
/** @import { Fischer, Terms } from "./game.js" */

import { opposite, RULES, SMALLEST_SIZE, sizesFrom } from "../../shared/game/words.js";
import { linkedRecord } from "../../shared/replay/linked-record.js";
import { Stored } from "../../shared/storage/stored.js";
import { usualRule } from "../../shared/texts/usual.js";
import { redraw } from "../../shared/view/screen.js";

export const SIZES = sizesFrom(SMALLEST_SIZE.free);
export const LEVELS = /** @type {const} */ ([1, 2, 3, 4, 5]);

/** @type {(minutes: number, incrementSeconds: number) => Fischer} */
const fischer = (minutes, incrementSeconds) => ({ initialSeconds: 60 * minutes, incrementSeconds });

/** @type {Record<string, Fischer | null>} */
export const CLOCKS = {
  none: null,
  "1+2": fischer(1, 2),
  "3+2": fischer(3, 2),
  "5+3": fischer(5, 3),
  "10+5": fischer(10, 5),
};

export const choices = new Stored(
  "play",
  {
    opponent: /** @type {"computer" | "friend"} */ ("computer"),
    level: /** @type {(typeof LEVELS)[number]} */ (2),
    color: /** @type {Color} */ ("black"),
    rule: usualRule,
    size: 15,
    clock: "none",
  },
  redraw,
);

/** @type {(rule: Rule, size: number) => Situation} */
const emptyBoard = (rule, size) => ({ rule, size, stones: [], turn: "black" });

/** The ladder was measured on this board. @type {(rung: Rung) => Terms} */
export const ladderTerms = (rung) => ({
  start: emptyBoard("standard", 15),
  computer: { color: "white", rung },
  clock: null,
});

/** @type {(position: Situation | null, color: Color) => Terms} */
export function chosenTerms(position, color) {
  const { opponent, level, rule, size, clock } = choices.value;
  return {
    start: position ?? emptyBoard(rule, size),
    computer: opponent === "computer" ? { color: opposite(color), level } : null,
    clock: CLOCKS[clock] ?? null,
  };
}

/** Those of /play?level=3&rule=renju&size=15. @type {(address: URLSearchParams) => Terms | null} */
export function levelTermsIn(address) {
  const level = LEVELS.find((each) => `${each}` === address.get("level"));
  const rule = RULES.find((each) => each === address.get("rule")) ?? choices.value.rule;
  const size = SIZES.find((each) => `${each}` === address.get("size")) ?? choices.value.size;
  return level
    ? { start: emptyBoard(rule, size), computer: { color: "white", level }, clock: null }
    : null;
}

/** That of a link to play from here. @type {(address: URLSearchParams) => Situation | null} */
export function positionIn(address) {
  const record = linkedRecord(address.get("moves") ?? "");
  if (!record || record.moves.length) return null;
  const { rule, size, setup } = record;
  return { rule, size, stones: setup, turn: address.get("turn") === "white" ? "white" : "black" };
}
