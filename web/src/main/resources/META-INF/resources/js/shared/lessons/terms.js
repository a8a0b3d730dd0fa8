// A term of the game, such as "an open four", which shows what it means when it is pressed.
/** @import { Motif } from "../engine/words.js" */

import { motifText } from "../engine/words.js";
import { addTexts, t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { press } from "../view/presses.js";
import { toast } from "../widgets/notices.js";

/**
 * The id of the lesson that teaches a way of winning. Its page is /learn/ID.
 * @param {Motif} motif
 */
export const lessonFor = (motif) => (motif === "open-four" ? "open-three" : motif);

/**
 * The sentence, with the motif's name in it as a button.
 * @type {(sentence: string, motif?: Motif | null) => unknown}
 */
export function withTerm(sentence, motif) {
  const term = motif ? motifText(motif) : "";
  const at = sentence.indexOf(term);
  if (!motif || at < 0) return sentence;
  const open = () =>
    Promise.all([import("./diagram.js"), addTexts("lessons")])
      .then(([loaded]) => loaded.open(lessonFor(motif)))
      .catch(() => toast(t("safety.unloaded")));
  return html`${sentence.slice(0, at)}<button type="button" class="term" aria-haspopup="dialog"
    @click=${(/** @type {Event} */ event) => press(event, open)}>${term}</button>${sentence.slice(at + term.length)}`;
}
