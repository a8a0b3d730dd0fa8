// The form for a new tournament. A club's evenings are much alike, so the browser remembers its choices.
/** @import { Opening, Rule } from "../site/types.js" */
import { form } from "../site/forms.js";
import { requestInSession } from "../site/identity.js";
import { html, nothing } from "../site/lit.js";
import { redraw } from "../site/screen.js";
import { Stored } from "../site/stored.js";
import { t } from "../site/texts.js";
import { checkbox, dialog, fieldOf, segments, select } from "../site/widgets.js";
import {
  isForRenju,
  OPENINGS,
  RULES,
  SMALLEST_RATED_SIZE,
  SMALLEST_SIZE,
  sizesFrom,
} from "../site/words.js";

const RENJU = /** @type {const} */ ({ rule: "renju", size: 15 });

const plan = new Stored(
  "plan",
  {
    /** @type {"swiss" | "round-robin"} */
    system: "swiss",
    rounds: 5,
    /** @type {"online" | "boards"} */
    place: "online",
    /** @type {Rule} */
    rule: "standard",
    size: 15,
    /** @type {Opening} */
    opening: "free",
    minutes: 5,
    increment: 3,
    passes: false,
    rated: false,
    automatic: true,
    pause: 30,
    listed: true,
  },
  redraw,
);

const canBeRated = () =>
  plan.value.place === "online" && plan.value.minutes > 0 && plan.value.size >= SMALLEST_RATED_SIZE;

export function planDialog() {
  const { system, place, automatic, listed } = plan.value;
  const fields = html`
    <label class="field"><span>${t("cup.name")}</span><input name="name" required maxlength="60" autocomplete="off" /></label>
    ${segments({ label: t("cup.system"), options: /** @type {const} */ (["swiss", "round-robin"]), value: system, text: (each) => t(`cup.${each}`), onChange: (each) => plan.update({ system: each }) })}
    <p class="hint">${t(`cup.${system}.about`)}</p>
    ${system === "swiss" ? number("rounds", 1, 40) : nothing}
    ${segments({ label: t("cup.place"), options: /** @type {const} */ (["online", "boards"]), value: place, text: (each) => t(`cup.place.${each}`), onChange: (each) => plan.update({ place: each, automatic: each === "online" }) })}
    ${place === "boards" ? html`<p class="hint">${t("cup.place.boards.about")}</p>` : nothing}
    ${gameFields()}
    <label class="field"><span>${t("cup.start-time")}</span><input name="start" type="datetime-local" /></label>
    <p class="hint">${t("cup.start-time.about")}</p>
    ${checkbox(t("cup.automatic"), automatic, (on) => plan.update({ automatic: on }))}
    ${automatic ? number("pause", 0, 604_800) : nothing}
    ${checkbox(t("cup.listed"), listed, (on) => plan.update({ listed: on }))}`;
  return dialog(
    "plan",
    t("cup.new"),
    form({
      id: "plan-form",
      fields,
      label: t("cup.create"),
      send: create,
      blame: { "bad-start": "start", "bad-request": "name" },
    }),
  );
}

function gameFields() {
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
    <div class="row">${number("minutes", 0, 180, 0.5)}${number("increment", 0, 180)}</div>
    <p class="hint">${t("cup.minutes.about")}</p>
    ${checkbox(t("cup.passes"), passes, (on) => plan.update({ passes: on }))}
    ${checkbox(t("cup.rated"), rated && canBeRated(), (on) => plan.update({ rated: on }), !canBeRated())}`;
}

/** @type {(name: "rounds" | "pause" | "minutes" | "increment", min: number, max: number, step?: number) => unknown} */
function number(name, min, max, step = 1) {
  /** @param {Event} event */
  const use = (event) =>
    fieldOf(event).validity.valid && plan.update({ [name]: fieldOf(event).valueAsNumber });
  return html`<label class="field"><span>${t(`cup.${name}`)}</span>
    <input type="number" required min=${min} max=${max} step=${step} value=${plan.value[name]} @input=${use} /></label>`;
}

/** @param {Record<string, string>} typed */
async function create({ name, start }) {
  const {
    system,
    rounds,
    place,
    rule,
    size,
    opening,
    minutes,
    increment,
    passes,
    rated,
    automatic,
    pause,
    listed,
  } = plan.value;
  const clock = minutes ? { initialSeconds: minutes * 60, incrementSeconds: increment } : null;
  const body = {
    name,
    system,
    rounds,
    automatic,
    listed,
    game: { rule, size, opening, clock, passes, rated: rated && canBeRated() },
    overTheBoard: place === "boards",
    pauseSeconds: pause,
    startsAt: start ? new Date(start).toISOString() : null,
  };
  location.assign(`/t/${(await requestInSession("POST", "/tournaments", { body })).id}`);
}
