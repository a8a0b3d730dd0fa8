// Fields that password managers know by their `autocomplete`.
import { me } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { fieldOf } from "../../shared/widgets/widgets.js";

const SHORTEST_PASSWORD = 8;

/** @type {(name: string, label: string, input: unknown, hint: string) => unknown} */
const labelled = (name, label, input, hint) => html`<div>
  <label class="field"><span>${label}</span>${input}</label>
  ${hint ? html`<p id="${name}-hint" class="hint">${hint}</p>` : nothing}
</div>`;

export const usernameField = (hint = "") =>
  labelled(
    "username",
    t("field.username"),
    html`<input name="username" required autocomplete="username" autocapitalize="none"
      spellcheck="false" aria-describedby=${hint ? "username-hint" : nothing} />`,
    hint,
  );

/** Tells a password manager whose password a form is about. */
export const knownUsername = () =>
  html`<input hidden autocomplete="username" value=${me().username ?? ""} />`;

/** @param {string} label */
export const passwordField = (label, required = true) =>
  html`<label class="field"><span>${label}</span>
    <input name="password" type="password" ?required=${required} autocomplete="current-password" />
  </label>`;

/**
 * It has no `maxlength`, which would cut a pasted password short without a word.
 * @param {string} label
 */
export function newPasswordField(label) {
  const input = html`<input name="newPassword" type="password" required
    minlength=${SHORTEST_PASSWORD} autocomplete="new-password" autocapitalize="none"
    spellcheck="false" aria-describedby="password-hint" />`;
  return html`${labelled("password", label, input, t("field.password.hint"))}
    <label class="checkbox"><input type="checkbox" @change=${reveal} />${t("field.reveal")}</label>`;
}

/** @param {Event} event */
function reveal(event) {
  const { form, checked } = fieldOf(event);
  form?.querySelector("[name=newPassword]")?.setAttribute("type", checked ? "text" : "password");
}
