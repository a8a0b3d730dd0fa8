// The three ways into an account: signing up, signing in and recovery.

import { me, refreshMe, startSession } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { question } from "../../shared/widgets/widgets.js";
import { exportButton } from "./data.js";
import { newPasswordField, passwordField, usernameField } from "./fields.js";
import { showCode } from "./recovery-code.js";

const WAYS = { "sign-in": signIn, "sign-up": signUp, recover };

/** A guest most likely wants to keep their games, and anyone else to get theirs back. */
function currentWay() {
  const named = location.hash.slice(1);
  if (Object.hasOwn(WAYS, named)) return /** @type {keyof typeof WAYS} */ (named);
  return me().id ? "sign-up" : "sign-in";
}

export function entrance() {
  const way = currentWay();
  /** @param {keyof typeof WAYS} each */
  const tab = (each) =>
    html`<a href="#${each}" aria-current=${each === way ? "page" : nothing}>${t(each)}</a>`;
  return html`<section class="card stack" tabindex="-1" aria-label=${t(way)}>
    <nav class="switch" aria-label=${t("account")}>${tab("sign-in")}${tab("sign-up")}</nav>
    ${WAYS[way]()}
  </section>`;
}

/** Goes back to the page that sent the player here, if one did. */
export function goBack() {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  // Only this site's own pages, so that no link can send a player elsewhere by way of this one.
  const back = `${location.origin}${next}`;
  if (next.startsWith("/") && new URL(back).pathname !== location.pathname) location.replace(back);
  else history.replaceState(null, "", location.pathname);
}

function signUp() {
  return html`
    <p>${me().id ? t("sign-up.keeps", { name: me().name }) : t("sign-up.about")}</p>
    ${form({
      id: "sign-up-form",
      fields: [usernameField(t("field.username.hint")), newPasswordField(t("field.password"))],
      label: t("sign-up.send"),
      fieldOfCode: {
        "bad-username": "username",
        "username-taken": "username",
        "bad-password": "newPassword",
      },
      send: createAccount,
    })}
    <p class="hint">${t("sign-up.no-mail")} <a href="/privacy">${t("privacy")}</a></p>`;
}

/** @param {Record<string, string>} values */
async function createAccount({ username, newPassword: password }) {
  try {
    showCode(await startSession("/accounts", { username: username.trim(), password }));
  } catch (error) {
    if (faultOf(error).code !== "already-account") throw error;
    // An earlier press went through, and its answer was lost.
    await refreshMe();
    complain(error);
  }
}

function signIn() {
  return html`
    ${guestWarning()}
    ${form({
      id: "sign-in-form",
      fields: [usernameField(), passwordField(t("field.password"))],
      label: t("sign-in"),
      fieldOfCode: { "wrong-password": "password" },
      send: async ({ username, password }) => {
        await startSession("/sessions", { username: username.trim(), password });
        afterDraw(() => focusOn("h1"));
        goBack();
      },
    })}
    <p><a href="#recover">${t("recover.link")}</a></p>`;
}

function recover() {
  const code = html`<label class="field"><span>${t("field.code")}</span>
    <input name="code" required autocomplete="off" autocapitalize="none" spellcheck="false" />
  </label>`;
  return html`
    <h2>${t("recover")}</h2>
    <p>${t("recover.about")}</p>
    ${guestWarning()}
    ${form({
      id: "recover-form",
      fields: [usernameField(), code, newPasswordField(t("field.new-password"))],
      label: t("recover.send"),
      fieldOfCode: { "wrong-recovery-code": "code", "bad-password": "newPassword" },
      send: async ({ username, code, newPassword: password }) => {
        const body = { username: username.trim(), recoveryCode: code.trim(), password };
        showCode(await startSession("/accounts/recover", body));
      },
    })}`;
}

const guestWarning = () =>
  me().id
    ? question(
        t("sign-in.leaves", { name: me().name }),
        exportButton("sgf"),
        html`<a class="button" href="#sign-up">${t("sign-in.instead")}</a>`,
      )
    : nothing;
