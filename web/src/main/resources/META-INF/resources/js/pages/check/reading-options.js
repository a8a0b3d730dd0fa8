// What the visitor can say about the input, and what the verdict has gone by.
/** @import { Fault } from "../../shared/net/types.js" */
/** @import { Checker } from "./checker.js" */
import { CHARSETS, remembered } from "../../shared/encoding/charsets.js";
import { RULES, sizesFrom } from "../../shared/game/words.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { button, select } from "../../shared/widgets/widgets.js";

const AS_GIVEN = /** @type {const} */ ("");
const SMALLEST_SIZE = 5;

/** @param {Checker} checker */
export const readingOptions = (checker) => html`
  <div class="row ${checker.input ? "as-given" : ""}">${ruleList(checker)}${sizeList(checker)}</div>
  <p class="hint">${t(`rule.${checker.rule}`)}: ${t(`rule.${checker.rule}.about`)}</p>
  ${charsetList(checker)}${blackList(checker)}${columnsList(checker)}`;

/**
 * A button for the other reading that a warning names, if it names one.
 * @param {Checker} checker
 * @param {Fault} warning
 */
export function otherReading(checker, { code }) {
  if (code === "o-may-be-black")
    return button(t("reading.black.o"), () => checker.pick({ black: "o" }));
  if (code === "i-may-be-skipped")
    return button(t("reading.columns.skip-i"), () => checker.pick({ columns: "skip-i" }));
  return nothing;
}

/**
 * The rule and the size of the verdict, and where each came from.
 * @param {Checker} checker
 */
export function basisText({ rule, ruleSource, game, position }) {
  return t("basis", {
    rule: t(`rule.${rule}`),
    ruleSource: t(`basis.${ruleSource}`),
    size: `${position.rows}×${position.cols}`,
    sizeSource: t(`basis.${game?.sizeSource ?? "drawn"}`),
  });
}

/** @param {Checker} checker */
const ruleList = (checker) =>
  select({
    label: t("setup.rule"),
    options: checker.input ? [AS_GIVEN, ...RULES] : RULES,
    value: checker.source.picks.rule ?? (checker.input ? AS_GIVEN : checker.rule),
    text: (rule) => t(rule ? `rule.${rule}` : "check.as-given"),
    onChange: (rule) => checker.pick({ rule: rule || undefined }),
  });

/**
 * A board is resized, and a record that states no size is read again.
 * @param {Checker} checker
 */
function sizeList(checker) {
  const { input, entry, game, position, source } = checker;
  const label = t("setup.size");
  if (!input || (entry && !game)) {
    const current = `${position.rows}×${position.cols}`;
    const sizes = new Set([...sizesFrom(SMALLEST_SIZE).map((size) => `${size}×${size}`), current]);
    const onChange = (/** @type {string} */ size) => checker.resize(Number.parseInt(size, 10));
    return select({ label, options: [...sizes], value: current, text: String, onChange });
  }
  const stated = game?.sizeSource === "stated";
  return select({
    label,
    options: stated ? [AS_GIVEN] : [AS_GIVEN, ...sizesFrom(SMALLEST_SIZE)],
    value: (!stated && source.picks.size) || AS_GIVEN,
    text: (size) => (size ? `${size}×${size}` : t("check.as-given")),
    onChange: (size) => checker.pick({ size: size || undefined }),
  });
}

/** @param {Checker} checker */
function charsetList(checker) {
  if (!checker.input?.file) return nothing;
  return select({
    label: t("reading.charset"),
    options: /** @type {const} */ ([AS_GIVEN, ...CHARSETS, "UTF-16LE"]),
    value: checker.input.charset ?? AS_GIVEN,
    text: (charset) => t(charset ? `charset.${charset}` : "check.as-given"),
    onChange: (charset) => {
      remembered.update({ charset: charset || undefined });
      checker.pickCharset(charset || undefined);
    },
  });
}

/** @param {Checker} checker */
function blackList(checker) {
  const { black } = checker.source.picks;
  if (!black && !warns(checker, "o-may-be-black")) return nothing;
  return select({
    label: t("reading.black"),
    options: /** @type {const} */ ([AS_GIVEN, "x", "o"]),
    value: black ?? AS_GIVEN,
    text: (letter) => t(letter ? `reading.black.${letter}` : "reading.guess"),
    onChange: (letter) => checker.pick({ black: letter || undefined }),
  });
}

/** @param {Checker} checker */
function columnsList(checker) {
  const { columns } = checker.source.picks;
  if (!columns && !warns(checker, "i-may-be-skipped")) return nothing;
  return select({
    label: t("reading.columns"),
    options: /** @type {const} */ ([AS_GIVEN, "with-i", "skip-i"]),
    value: columns ?? AS_GIVEN,
    text: (letters) => t(letters ? `reading.columns.${letters}` : "reading.guess"),
    onChange: (letters) => checker.pick({ columns: letters || undefined }),
  });
}

/** @type {(checker: Checker, code: string) => boolean | undefined} */
const warns = ({ game, judge }, code) =>
  (game ?? judge.verdict)?.warnings.some((warning) => warning.code === code);
