// Switching notifications on: in the settings, and as an offer at a moment when they would help.
import { addTexts, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { afterDraw, overlay, redraw } from "../view/screen.js";
import { toast } from "../widgets/notices.js";
import { button, checkbox, dialog, openDialog, question } from "../widgets/widgets.js";
import { preferences } from "./preferences.js";
import { isOn, KINDS, push, sync } from "./push.js";

await addTexts("notices");

const ASK_AGAIN_AFTER_MS = 14 * 86_400_000;

const possible = isSecureContext && "Notification" in window;
/** Only Apple's phones and tablets say whether they run a site from the home screen. */
const needsHomeScreen =
  isSecureContext && !possible && "standalone" in navigator && !navigator.standalone;

let switching = false;

/**
 * The browser shows its own question only in answer to a press.
 * @param {boolean} on
 */
async function switchTo(on) {
  switching = true;
  preferences.update({ notify: on && (await Notification.requestPermission()) === "granted" });
  await sync();
  switching = false;
  redraw();
}

const homeScreen = () =>
  html`<p class="hint">${t("notify.home-screen")} ${t("notify.home-screen.player")}</p>`;

function trouble() {
  if (Notification.permission === "denied") return t("notify.denied");
  return isOn() && !push.value.subscribed && !switching ? t("notify.tab-only") : "";
}

export function notifySwitch() {
  if (!possible) return needsHomeScreen ? homeScreen() : nothing;
  return html`${checkbox(t("notify"), isOn(), switchTo, Notification.permission === "denied")}
    ${trouble() ? html`<p class="hint">${trouble()}</p>` : nothing}`;
}

/** The switch, and one for each kind of notification. */
export function notifySettings() {
  const { muted } = push.value;
  /** @param {typeof KINDS[number]} kind */
  const box = (kind) =>
    checkbox(t(`notify.${kind}`), !muted.includes(kind), (on) => {
      push.update({ muted: on ? muted.filter((other) => other !== kind) : [...muted, kind] });
      sync();
    });
  const kinds = html`<fieldset><legend>${t("notify.kinds")}</legend>${KINDS.map(box)}</fieldset>`;
  return html`${notifySwitch()}${isOn() ? kinds : nothing}`;
}

/** The question for a player who is about to wait for days, or null if it is not to be asked. */
export function notifyOffer() {
  const open = possible ? !isOn() && Notification.permission !== "denied" : needsHomeScreen;
  if (!open || Date.now() < push.value.putOffUntil) return null;
  const putOff = () => push.update({ putOffUntil: Date.now() + ASK_AGAIN_AFTER_MS });
  const accept = async () => {
    await switchTo(true);
    if (isOn() || trouble()) toast(trouble() || t("notify.on"));
  };
  const explain = () => {
    overlay.view = () => dialog("home-screen", t("notify"), homeScreen(), putOff);
    afterDraw(() => openDialog("home-screen"));
  };
  return question(
    t("notify.offer"),
    possible ? button(t("notify.yes"), accept) : button(t("notify.how"), explain),
    button(t("notify.later"), putOff),
  );
}
