// The settings of the next game, which this browser remembers.
/** @import { Color, Opening, Rule, TimeControl } from "../../shared/net/types.js" */

import { signInPath } from "../../shared/frame/frame.js";
import {
  clockText,
  isForRenju,
  OPENINGS,
  RULES,
  SMALLEST_RATED_SIZE,
  SMALLEST_SIZE,
  sizesFrom,
  swapsColors,
} from "../../shared/game/words.js";
import { me } from "../../shared/identity/identity.js";
import { Stored } from "../../shared/storage/stored.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import {
  button,
  checkbox,
  dialog,
  dialogById,
  fieldOf,
  segments,
  select,
} from "../../shared/widgets/widgets.js";
import { diagram } from "./diagrams.js";

const LONGEST_MINUTES = 180;
const LONGEST_INCREMENT = 180;

/** @type {(minutes: number, incrementSeconds: number) => TimeControl} */
const timeControl = (minutes, incrementSeconds) => ({
  initialSeconds: minutes * 60,
  incrementSeconds,
});
/** @type {Record<string, TimeControl | null>} */
const CLOCKS = {
  none: null,
  "1+2": timeControl(1, 2),
  "3+2": timeControl(3, 2),
  "5+3": timeControl(5, 3),
  "10+5": timeControl(10, 5),
};

const defaults = {
  /** @type {Rule} */
  rule: "standard",
  size: 19,
  /** @type {Opening} */
  opening: "free",
  clock: CLOCKS["10+5"],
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

function whyNotRated() {
  if (!me().username) return "account";
  return setup.value.clock && setup.value.size >= SMALLEST_RATED_SIZE ? null : "terms";
}

function ratedChoice() {
  const obstacle = whyNotRated();
  const signIn = html`<a href=${signInPath()}>${t("sign-in")}</a>`;
  return html`
    ${checkbox(t("setup.rated"), terms().rated, (rated) => setup.update({ rated }), !!obstacle)}
    <p class="hint">${t(`setup.rated.${obstacle ?? "about"}`)} ${obstacle === "account" ? signIn : nothing}</p>`;
}

/** @param {Rule} rule */
const usualSize = (rule) => (rule === "renju" ? 15 : 19);

export function setupDialog() {
  const { rule, size, opening, color, level, listed } = setup.value;
  const body = html`
    ${segments(
      {
        label: t("setup.rule"),
        options: RULES,
        value: rule,
        text: (each) => html`${diagram(each)}<b>${t(`rule.${each}`)}</b>
          <small>${t(`rule.${each}.about`)}</small>`,
        onChange: (each) =>
          setup.update({
            rule: each,
            size: size === usualSize(rule) ? usualSize(each) : size,
            ...(isForRenju(opening) && { opening: "free", passes: false }),
          }),
      },
      "rules",
    )}
    <div class="stack">
      ${clockChoice()}
      <div class="row">
        ${select({
          label: t("setup.size"),
          options: isForRenju(opening) ? [size] : sizesFrom(SMALLEST_SIZE[opening]),
          value: size,
          text: (each) => `${each}×${each}`,
          onChange: (each) => setup.update({ size: each }),
        })}
        ${select({
          label: t("setup.opening"),
          options: OPENINGS,
          value: opening,
          text: (each) => t(`opening.${each}`),
          onChange: chooseOpening,
        })}
      </div>
      <p class="hint">${t(`opening.${opening}.about`)}</p>
      ${segments({
        label: t("setup.color"),
        options: /** @type {const} */ (["black", "white", "random"]),
        value: color,
        text: (each) => t(swapsColors(opening) ? `setup.swaps.${each}` : `setup.${each}`),
        onChange: (each) => setup.update({ color: each }),
      })}
      ${segments({
        label: t("setup.level", { name: t(`level.${level}`) }),
        name: "level",
        options: /** @type {const} */ ([1, 2, 3, 4, 5]),
        value: level,
        text: String,
        onChange: (each) => setup.update({ level: each }),
      })}
      ${checkbox(t("setup.passes"), setup.value.passes, (passes) => setup.update({ passes }))}
      ${ratedChoice()}
      ${checkbox(t("setup.listed"), listed, (on) => setup.update({ listed: on }))}
      ${button(t("done"), closeIfValid, { kind: "primary" })}
    </div>`;
  return dialog("setup", t("setup.title"), body);
}

/**
 * Renju's own openings bring their rule, their board and their passes along.
 * @param {Opening} opening
 */
function chooseOpening(opening) {
  const { size, passes, opening: before } = setup.value;
  if (isForRenju(opening))
    setup.update({ opening, rule: "renju", size: usualSize("renju"), passes: true });
  else
    setup.update({
      opening,
      size: Math.max(size, SMALLEST_SIZE[opening]),
      passes: passes && !isForRenju(before),
    });
}

function closeIfValid() {
  const shown = dialogById("setup");
  if (shown.querySelector("form")?.reportValidity() !== false) shown.close();
}

function clockChoice() {
  const { clock, customClock } = setup.value;
  const preset = clock ? clockText(clock) : "none";
  return html`
    ${segments({
      label: t("setup.clock"),
      options: [...Object.keys(CLOCKS), "custom"],
      value: customClock ? "custom" : preset,
      text: (each) => (each === "none" || each === "custom" ? t(`setup.clock.${each}`) : each),
      onChange: (each) =>
        setup.update(
          each === "custom"
            ? { customClock: true, clock: clock ?? defaults.clock }
            : { customClock: false, clock: CLOCKS[each] },
        ),
    })}
    ${customClock && clock ? customClockFields(clock) : nothing}
    <p class="hint">
      ${clock ? t("setup.clock.about", { minutes: clock.initialSeconds / 60, seconds: clock.incrementSeconds }) : t("setup.clock.days")}
    </p>`;
}

/** @param {TimeControl} clock */
function customClockFields({ initialSeconds, incrementSeconds }) {
  const minutes = initialSeconds / 60;
  /** @type {(clockOf: (value: number) => TimeControl) => (event: Event) => void} */
  const use = (clockOf) => (event) => {
    const field = fieldOf(event);
    if (field.reportValidity()) setup.update({ clock: clockOf(field.valueAsNumber) });
  };
  return html`<form class="row">
    <label class="field"><span>${t("setup.minutes")}</span>
      <input type="number" required min="0.5" step="0.5" max=${LONGEST_MINUTES} value=${minutes}
        @change=${use((value) => timeControl(value, incrementSeconds))} />
    </label>
    <label class="field"><span>${t("setup.increment")}</span>
      <input type="number" required min="0" max=${LONGEST_INCREMENT} value=${incrementSeconds}
        @change=${use((value) => timeControl(minutes, value))} />
    </label>
  </form>`;
}
