// The difficulty, the theme and the rule of the next puzzles.
/** @import { Rule } from "../../shared/net/types.js" */
/** @import { Theme } from "../../shared/puzzle/types.js" */
import { RULES } from "../../shared/game/words.js";
import { choice, puzzleRule } from "../../shared/puzzle/kept.js";
import { t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { segments, select } from "../../shared/widgets/widgets.js";

/** @type {(Theme | "any")[]} */
const THEMES = [
  "any",
  "five",
  "open-four",
  "double-four",
  "four-three",
  "double-three",
  "fours",
  "threats",
  "forbidden-block",
  "defence",
];

/**
 * Only fouls make a block forbidden. A double three is a foul in omok, and seldom wins in caro.
 * @type {Partial<Record<Theme | "any", (Rule | "any")[]>>}
 */
const ONLY_UNDER = {
  "forbidden-block": ["any", "renju", "omok"],
  "double-three": ["any", "standard", "freestyle", "renju"],
};

/** @param {Rule | "any"} rule */
const themesOf = (rule) => THEMES.filter((theme) => ONLY_UNDER[theme]?.includes(rule) ?? true);

/** A theme is given up when the rule changes to one that does not have it, here or on the start page. */
export function settleTheme() {
  if (!themesOf(puzzleRule()).includes(choice.value.theme)) choice.update({ theme: "any" });
}

/** @param {() => unknown} onChange */
export function choices(onChange) {
  const { theme, difficulty } = choice.value;
  /** @param {Partial<typeof choice.value>} changes */
  const pick = (changes) => {
    choice.update(changes);
    onChange();
  };
  return html`<section class="choices card stack" aria-label=${t("puzzle.choices")}>
    ${segments({
      label: t("puzzle.difficulty"),
      options: /** @type {const} */ (["easy", "normal", "hard"]),
      value: difficulty,
      text: (each) => t(`puzzle.difficulty.${each}`),
      onChange: (each) => pick({ difficulty: each }),
    })}
    <div class="row">
      ${select({
        label: t("puzzle.theme"),
        options: themesOf(puzzleRule()),
        value: theme,
        text: (each) => t(`theme.${each}`),
        onChange: (each) => pick({ theme: each }),
      })}
      ${select({
        label: t("setup.rule"),
        options: /** @type {(Rule | "any")[]} */ (["any", ...RULES]),
        value: puzzleRule(),
        text: (each) => t(`rule.${each}`),
        onChange: (each) => pick({ rule: each }),
      })}
    </div>
  </section>`;
}
