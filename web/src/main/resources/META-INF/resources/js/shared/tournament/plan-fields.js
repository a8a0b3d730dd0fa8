// The fields of a tournament's plan, for making one and for changing it.
/** @import { Opening, Rule } from "../net/types.js" */

import { DAYS_PER_MOVE } from "../game/time-left.js";
import {
  clockText,
  isForRenju,
  OPENINGS,
  RULES,
  SMALLEST_RATED_SIZE,
  SMALLEST_SIZE,
  sizesFrom,
} from "../game/words.js";
import { t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { checkbox, fieldOf, segments, select } from "../widgets/widgets.js";

const RENJU = /** @type {const} */ ({ rule: "renju", size: 15 });
const WEEK_SECONDS = 604_800;

export const USUAL_CHOICES = {
  /** @type {"swiss" | "round-robin"} */
  system: "swiss",
  rounds: 5,
  twice: false,
  /** @type {"online" | "boards"} */
  place: "online",
  /** @type {Rule} */
  rule: "standard",
  size: 15,
  /** @type {Opening} */
  opening: "free",
  minutes: 5,
  increment: 3,
  /** For each move; 0 for minutes on a clock. */
  days: 0,
  passes: false,
  rated: false,
  automatic: true,
  pause: 30,
  listed: true,
};

/** @typedef {typeof USUAL_CHOICES} Choices */
/** @typedef {{value: Choices, update: (changes: Partial<Choices>) => void}} Plan */
/** @typedef {{name?: string, description?: string, code?: string, start?: string, firstMove?: string}} Typed */

/** Which fields the server's codes are about. */
export const FIELD_OF_CODE = { "bad-start": "start", "bad-request": "name" };

/**
 * @param {Plan} plan
 * @param {Typed} typed what the text fields start with
 * @param {number} started how many rounds have, which fixes the kind of tournament and game
 */
export function planFields(plan, typed = {}, started = 0) {
  const { system, twice, place, automatic, listed, minutes, days } = plan.value;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return html`
    <label class="field"><span>${t("cup.name")}</span><input name="name" required maxlength="60" autocomplete="off" value=${typed.name ?? ""} /></label>
    <label class="field"><span>${t("cup.description")}</span><textarea name="description" rows="2" maxlength="1000" .defaultValue=${typed.description ?? ""}></textarea></label>
    ${started ? nothing : systemFields(plan)}
    ${system === "swiss" ? number(plan, "rounds", Math.max(1, started), 40) : checkbox(t("cup.twice"), twice, (on) => plan.update({ twice: on }))}
    ${started ? nothing : [placeFields(plan), gameFields(plan)]}
    <label class="field"><span>${t(started ? "cup.next-time" : "cup.start-time")}</span><input name="start" type="datetime-local" value=${typed.start ?? ""} /></label>
    <p class="hint">${t("cup.zone", { zone })} ${t(place === "boards" && !automatic ? "cup.start-time.boards" : "cup.start-time.about")}</p>
    ${checkbox(t("cup.automatic"), automatic, (on) => plan.update({ automatic: on }))}
    ${automatic ? number(plan, "pause", 0, WEEK_SECONDS) : nothing}
    ${
      place === "online" && !days
        ? html`<label class="field"><span>${t("cup.first-move")}</span>
          <input name="firstMove" type="number" min="1" max=${WEEK_SECONDS} placeholder=${minutes ? 120 : 86_400} value=${typed.firstMove ?? ""} /></label>`
        : nothing
    }
    <label class="field"><span>${t("cup.code")}</span><input name="code" maxlength="30" autocomplete="off" autocapitalize="none" value=${typed.code ?? ""} /></label>
    <p class="hint">${t("cup.code.about")}</p>
    ${checkbox(t("cup.listed"), listed, (on) => plan.update({ listed: on }))}`;
}

/**
 * The plan as the server takes it.
 * @type {(choices: Choices, typed: Typed) => Record<string, unknown>}
 */
export function planBody(choices, { name, description, code, start, firstMove }) {
  const { rule, size, opening, minutes, increment, days, passes, rated } = choices;
  const live = minutes
    ? { initialSeconds: Math.round(minutes * 60), incrementSeconds: increment }
    : null;
  const clock = days ? { daysPerMove: days } : live;
  return {
    name,
    description,
    entryCode: code || null,
    system: choices.system,
    rounds: choices.rounds,
    cycles: choices.twice ? 2 : 1,
    automatic: choices.automatic,
    listed: choices.listed,
    game: { rule, size, opening, clock, passes, rated: rated && canBeRated(choices) },
    overTheBoard: choices.place === "boards",
    pauseSeconds: choices.pause,
    firstMoveSeconds: (!days && Number(firstMove)) || null,
    startsAt: start ? new Date(start).toISOString() : null,
  };
}

/** @param {Choices} choices */
const canBeRated = ({ place, minutes, days, size }) =>
  place === "online" && minutes + days > 0 && size >= SMALLEST_RATED_SIZE;

/** @param {Plan} plan */
const systemFields = (plan) =>
  html`${segments({ label: t("cup.system"), options: /** @type {const} */ (["swiss", "round-robin"]), value: plan.value.system, text: (each) => t(`cup.${each}`), onChange: (each) => plan.update({ system: each }) })}
    <p class="hint">${t(`cup.${plan.value.system}.about`)}</p>`;

/** @param {Plan} plan */
const placeFields = (plan) =>
  html`${segments({ label: t("cup.place"), options: /** @type {const} */ (["online", "boards"]), value: plan.value.place, text: (each) => t(`cup.place.${each}`), onChange: (each) => plan.update({ place: each, automatic: each === "online" }) })}
    ${plan.value.place === "boards" ? html`<p class="hint">${t("cup.place.boards.about")}</p>` : nothing}`;

/** @param {Plan} plan */
function gameFields(plan) {
  const { rule, size, opening, passes, rated } = plan.value;
  const fixed = isForRenju(opening);
  return html`<div class="row">
      ${select({
        label: t("cup.opening"),
        options: OPENINGS,
        value: opening,
        text: (each) => t(`opening.${each}`),
        onChange: (each) =>
          plan.update({
            opening: each,
            passes: isForRenju(each),
            ...(isForRenju(each) ? RENJU : { size: Math.max(size, SMALLEST_SIZE[each]) }),
          }),
      })}
      ${select({ label: t("setup.rule"), options: fixed ? [rule] : RULES, value: rule, text: (each) => t(`rule.${each}`), onChange: (each) => plan.update({ rule: each }) })}
    </div>
    ${select({ label: t("setup.size"), options: fixed ? [size] : sizesFrom(SMALLEST_SIZE[opening]), value: size, text: (each) => `${each}×${each}`, onChange: (each) => plan.update({ size: each }) })}
    ${timeFields(plan)}
    ${checkbox(t("cup.passes"), passes, (on) => plan.update({ passes: on }))}
    ${checkbox(t("cup.rated"), rated && canBeRated(plan.value), (on) => plan.update({ rated: on }), !canBeRated(plan.value))}`;
}

/** @param {Plan} plan */
function timeFields(plan) {
  const { days } = plan.value;
  return html`${select({
    label: t("cup.time"),
    options: [...new Set([0, ...DAYS_PER_MOVE, days])],
    value: days,
    text: (each) => (each ? clockText({ daysPerMove: each }) : t("cup.time.live")),
    onChange: (each) => plan.update({ days: each }),
  })}
    ${days ? nothing : html`<div class="row">${number(plan, "minutes", 0, 180, 0.5)}${number(plan, "increment", 0, 180)}</div>`}
    <p class="hint">${t(days ? "cup.days.about" : "cup.minutes.about")}</p>`;
}

/** @type {(plan: Plan, name: "rounds" | "pause" | "minutes" | "increment", min: number, max: number, step?: number) => unknown} */
function number(plan, name, min, max, step = 1) {
  /** @param {Event} event */
  const use = (event) =>
    fieldOf(event).validity.valid && plan.update({ [name]: fieldOf(event).valueAsNumber });
  return html`<label class="field"><span>${t(`cup.${name}`)}</span>
    <input type="number" required min=${min} max=${max} step=${step} value=${plan.value[name]} @input=${use} /></label>`;
}
