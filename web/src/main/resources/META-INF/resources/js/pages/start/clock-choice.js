// The clock in the settings of the next game.
/** @import { Fischer, TimeControl } from "../../shared/net/types.js" */

import { DAYS_PER_MOVE } from "../../shared/game/time-left.js";
import { clockText } from "../../shared/game/words.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { fieldOf, segments } from "../../shared/widgets/widgets.js";
import { setup } from "./setup.js";

const LONGEST_MINUTES = 180;
const LONGEST_INCREMENT = 180;

/** @type {(minutes: number, incrementSeconds: number) => TimeControl} */
const fischer = (minutes, incrementSeconds) => ({ initialSeconds: minutes * 60, incrementSeconds });
/** @type {(daysPerMove: number) => TimeControl} */
const days = (daysPerMove) => ({ daysPerMove });

/** @type {Record<string, TimeControl | null>} */
const CLOCKS = {
  "1+2": fischer(1, 2),
  "3+2": fischer(3, 2),
  "5+3": fischer(5, 3),
  "10+5": fischer(10, 5),
  days: days(3),
  none: null,
};
const COMMON = ["3+2", "10+5", "days", "none"];

function chosen() {
  const { clock, customClock } = setup.value;
  if (!clock) return "none";
  if (clock.daysPerMove) return "days";
  return customClock ? "custom" : clockText(clock);
}

export const isCommonClock = () => COMMON.includes(chosen());

/** @param {string} option */
function choose(option) {
  const { clock } = setup.value;
  const custom = clock && !clock.daysPerMove ? clock : CLOCKS["10+5"];
  setup.update({
    customClock: option === "custom",
    clock: option === "custom" ? custom : CLOCKS[option],
  });
}

/** @param {boolean} all whether to offer more than the common ones */
export function clockChoice(all) {
  const { clock } = setup.value;
  const choice = {
    label: t("setup.clock"),
    name: "clock",
    options: all ? [...Object.keys(CLOCKS), "custom"] : COMMON,
    value: chosen(),
    text: (/** @type {string} */ each) =>
      each === "none" || each === "custom" || each === "days" ? t(`setup.clock.${each}`) : each,
    onChange: choose,
  };
  return [segments(choice), details(clock)];
}

/** @param {TimeControl | null} clock */
function details(clock) {
  if (!clock) return html`<p class="hint">${t("setup.clock.none.about")}</p>`;
  if (clock.initialSeconds === undefined) return daysChoice(clock.daysPerMove);
  const values = { minutes: clock.initialSeconds / 60, seconds: clock.incrementSeconds };
  return html`${chosen() === "custom" ? customFields(clock) : nothing}
    <p class="hint">${t("setup.clock.about", values)}</p>`;
}

/** @param {number} value */
const daysChoice = (value) =>
  segments({
    label: t("setup.days"),
    options: DAYS_PER_MOVE,
    value,
    text: String,
    onChange: (each) => setup.update({ clock: days(each) }),
  });

/** @param {Fischer} clock */
function customFields({ initialSeconds, incrementSeconds }) {
  const minutes = initialSeconds / 60;
  /** @type {(clockOf: (value: number) => TimeControl) => (event: Event) => void} */
  const use = (clockOf) => (event) => {
    const field = fieldOf(event);
    if (field.reportValidity()) setup.update({ clock: clockOf(field.valueAsNumber) });
  };
  return html`<form class="row">
    <label class="field"><span>${t("setup.minutes")}</span>
      <input type="number" required min="0.5" step="0.5" max=${LONGEST_MINUTES} value=${minutes}
        @change=${use((value) => fischer(value, incrementSeconds))} />
    </label>
    <label class="field"><span>${t("setup.increment")}</span>
      <input type="number" required min="0" max=${LONGEST_INCREMENT} value=${incrementSeconds}
        @change=${use((value) => fischer(minutes, value))} />
    </label>
  </form>`;
}
