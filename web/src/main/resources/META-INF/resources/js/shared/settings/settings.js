import { CODE_IN_LINK, me } from "../identity/identity.js";
import { language, t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { afterDraw } from "../view/screen.js";
import { checkbox, dialog, openDialog, segments } from "../widgets/widgets.js";
import { preferences } from "./preferences.js";

/** Each language in its own words, so that a lost visitor can find theirs. */
const LANGUAGES = { en: "English", ko: "한국어" };

/** @type {typeof import("./guest-settings.js") | null} fetched when it is first needed */
let guest = null;

/** Offline it stays away, and none of it would work. */
async function loadGuestPart() {
  guest = await import("./guest-settings.js").catch(() => null);
}

export async function openSettings() {
  if (!me().username) await loadGuestPart();
  afterDraw(() => openDialog("settings"));
}

export async function takeScannedCode() {
  if (!location.hash.startsWith(CODE_IN_LINK) || me().username) return;
  await loadGuestPart();
  guest?.takeScannedCode();
}

/** Only https offers notifications, and an iPhone only to a site on its home screen. */
export function notifySwitch() {
  if (!isSecureContext || !("Notification" in window)) return "";
  const { permission } = Notification;
  /** @param {boolean} on */
  const set = async (on) =>
    preferences.update({ notify: on && (await Notification.requestPermission()) === "granted" });
  const on = preferences.value.notify && permission === "granted";
  return checkbox(t("settings.notify"), on, set, permission === "denied");
}

export function settings() {
  const { theme, sound, confirmTouch } = preferences.value;
  const forms = me().username ? null : guest;
  const body = html`
    ${forms?.nameForm()}
    ${segments({
      label: t("settings.language"),
      options: /** @type {const} */ (["en", "ko"]),
      value: language() === "ko" ? "ko" : "en",
      text: (tag) => html`<span lang=${tag}>${LANGUAGES[tag]}</span>`,
      onChange: (tag) => preferences.update({ language: tag }),
    })}
    ${segments({
      label: t("settings.theme"),
      options: /** @type {const} */ (["system", "light", "dark"]),
      value: theme,
      text: (option) => t(`theme.${option}`),
      onChange: (option) => preferences.update({ theme: option }),
    })}
    <div>
      ${checkbox(t("settings.sound"), sound, (on) => preferences.update({ sound: on }))}
      ${notifySwitch()}
      ${checkbox(t("settings.confirm"), confirmTouch, (on) => preferences.update({ confirmTouch: on }))}
    </div>
    ${forms?.transferForms()}
    <p class="row"><a href="/account">${t("account.mine")}</a><a href="/privacy">${t("privacy")}</a></p>`;
  return dialog("settings", t("settings"), body, () => guest?.reset());
}
