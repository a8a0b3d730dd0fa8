// The dialog for the next game's settings: the common choices, and the rest on request.
/** @import { Opening, Rule } from "../../shared/net/types.js" */

import { signInPath } from "../../shared/frame/frame.js";
import {
  isForRenju,
  OPENINGS,
  RULES,
  SMALLEST_SIZE,
  sizesFrom,
  swapsColors,
} from "../../shared/game/words.js";
import { me } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn } from "../../shared/view/screen.js";
import {
  button,
  checkbox,
  dialog,
  dialogById,
  segments,
  select,
} from "../../shared/widgets/widgets.js";
import { clockChoice, isCommonClock } from "./clock-choice.js";
import { diagram } from "./diagrams.js";
import { defaults, setup, terms, whyNotRated } from "./setup.js";

/** Three, with the one that the visitor's language plays among them. */
const COMMON_RULES = RULES.filter((rule) =>
  [...new Set([defaults.rule, "standard", "renju", "freestyle"])].slice(0, 3).includes(rule),
);
const COMMON_SIZES = [15, 19];
const RARE = /** @type {const} */ (["opening", "color", "passes", "listed"]);

/** Whether all choices are on show. They are whenever one of the rest is in force. */
let all = false;

const isCommon = () =>
  COMMON_RULES.includes(setup.value.rule) &&
  COMMON_SIZES.includes(setup.value.size) &&
  isCommonClock() &&
  RARE.every((name) => setup.value[name] === defaults[name]);

function showAll() {
  all = true;
  afterDraw(() => focusOn("#setup select"));
}

export function setupDialog() {
  all ||= !isCommon();
  const body = html`
    <div class="stack">${ruleChoice()}</div>
    <div class="stack">
      ${all ? sizeAndOpening() : commonSizes()}
      ${clockChoice(all)}
      ${levelChoice()}
      ${all ? rareChoices() : nothing}
      ${all || me().username ? ratedChoice() : nothing}
      <div class="row">
        ${all ? nothing : button(t("setup.more"), showAll)}
        ${button(t("done"), closeIfValid, { kind: "primary" })}
      </div>
    </div>`;
  return dialog("setup", t("setup.title"), body);
}

/** @param {Rule} rule */
const usualSize = (rule) => (rule === "renju" ? 15 : 19);
/** @param {number} size */
const sizeText = (size) => `${size}×${size}`;

function ruleChoice() {
  const { rule, size, opening } = setup.value;
  const choice = segments(
    {
      label: t("setup.rule"),
      options: all ? RULES : COMMON_RULES,
      value: rule,
      text: (each) => html`${diagram(each)}<b>${t(`rule.${each}`)}</b>`,
      onChange: (each) =>
        setup.update({
          rule: each,
          size: size === usualSize(rule) ? usualSize(each) : size,
          ...(isForRenju(opening) && { opening: "free", passes: false }),
        }),
    },
    "rules",
  );
  return html`${choice}
    <p class="hint">${t(`rule.${rule}.about`)} <a href="/rules/${rule}">${t("setup.rule.more")}</a></p>`;
}

const commonSizes = () =>
  segments({
    label: t("setup.size"),
    options: COMMON_SIZES,
    value: setup.value.size,
    text: sizeText,
    onChange: (size) => setup.update({ size }),
  });

function sizeAndOpening() {
  const { size, opening } = setup.value;
  return html`
    <div class="row">
      ${select({
        label: t("setup.size"),
        options: isForRenju(opening) ? [size] : sizesFrom(SMALLEST_SIZE[opening]),
        value: size,
        text: sizeText,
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
    <p class="hint">${t(`opening.${opening}.about`)}</p>`;
}

const levelChoice = () =>
  segments({
    label: t("setup.level", { name: t(`level.${setup.value.level}`) }),
    name: "level",
    options: /** @type {const} */ ([1, 2, 3, 4, 5]),
    value: setup.value.level,
    text: String,
    onChange: (level) => setup.update({ level }),
  });

function rareChoices() {
  const { opening, color, passes, listed } = setup.value;
  return html`
    ${segments({
      label: t("setup.color"),
      options: /** @type {const} */ (["black", "white", "random"]),
      value: color,
      text: (each) => t(swapsColors(opening) ? `setup.swaps.${each}` : `setup.${each}`),
      onChange: (each) => setup.update({ color: each }),
    })}
    ${checkbox(t("setup.passes"), passes, (on) => setup.update({ passes: on }))}
    ${checkbox(t("setup.listed"), listed, (on) => setup.update({ listed: on }))}`;
}

function ratedChoice() {
  const obstacle = whyNotRated();
  const signIn = html`<a href=${signInPath()}>${t("sign-in")}</a>`;
  return html`
    ${checkbox(t("setup.rated"), terms().rated, (rated) => setup.update({ rated }), !!obstacle)}
    <p class="hint">${t(`setup.rated.${obstacle ?? "about"}`)} ${obstacle === "account" ? signIn : nothing}</p>`;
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
