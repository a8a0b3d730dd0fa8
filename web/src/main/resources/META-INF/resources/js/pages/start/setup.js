// The settings of the next game, which this browser remembers.
/** @import { Color, Opening, Rule, TimeControl } from "../../shared/net/types.js" */

import { SMALLEST_RATED_SIZE } from "../../shared/game/words.js";
import { me } from "../../shared/identity/identity.js";
import { Stored } from "../../shared/storage/stored.js";
import { usualRule, usualSize } from "../../shared/texts/usual.js";
import { redraw } from "../../shared/view/screen.js";

export const defaults = {
  /** @type {Rule} */
  rule: usualRule,
  size: usualSize,
  /** @type {Opening} */
  opening: "free",
  clock: /** @type {TimeControl | null} */ ({ initialSeconds: 600, incrementSeconds: 5 }),
  customClock: false,
  /** @type {Color | "random"} */
  color: "black",
  /** @type {1 | 2 | 3 | 4 | 5} */
  level: 2,
  passes: false,
  listed: false,
  rated: false,
};

export const setup = new Stored("setup", defaults, redraw);

export function terms() {
  const { rule, size, opening, clock, rated } = setup.value;
  return { rule, size, opening, clock, rated: rated && !whyNotRated() };
}

export function whyNotRated() {
  if (!me().username) return "account";
  return setup.value.clock && setup.value.size >= SMALLEST_RATED_SIZE ? null : "terms";
}
