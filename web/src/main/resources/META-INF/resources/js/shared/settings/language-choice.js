import { LANGUAGES, language, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { segments } from "../widgets/widgets.js";
import { preferences } from "./preferences.js";

let unreached = false;

/**
 * Each language in its own words, so that a lost visitor can find theirs.
 * @param {string} tag
 */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return html`<span lang=${tag}>${name[0].toLocaleUpperCase(tag) + name.slice(1)}</span>`;
}

/**
 * The browser keeps one language, so another needs the server. The service worker leaves a HEAD to it.
 * @param {string} tag
 */
async function choose(tag) {
  const signal = AbortSignal.timeout(10_000);
  const answer = await fetch(`/texts/${tag}.json`, { method: "HEAD", signal }).catch(() => null);
  unreached = !answer?.ok;
  if (!unreached) return preferences.update({ language: tag });
  const inForce = document.querySelector(`#settings input:has(+ * > [lang="${language()}"])`);
  if (inForce instanceof HTMLInputElement) inForce.checked = true;
  redraw();
}

export const languageChoice = () => html`<div>
  ${segments({
    label: t("settings.language"),
    options: Object.keys(LANGUAGES),
    value: language(),
    text: ownName,
    onChange: choose,
  })}
  ${unreached ? html`<p role="alert">${t("code.offline")}</p>` : nothing}
</div>`;
