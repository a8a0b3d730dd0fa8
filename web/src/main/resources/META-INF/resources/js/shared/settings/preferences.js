import { Stored } from "../storage/stored.js";
import { loadTexts } from "../texts/texts.js";
import { redraw } from "../view/screen.js";

const defaults = {
  /** @type {"system" | "light" | "dark"} */
  theme: "system",
  /** Empty until the visitor overrules the browser's language. */
  language: "",
  sound: true,
  notify: false,
  confirmTouch: true,
  numbers: true,
};

/** @type {Stored<typeof defaults>} */
export const preferences = new Stored("preferences", defaults, () => {
  // boot.js hears this, and sets the document's theme and language.
  dispatchEvent(new CustomEvent("preferences", { detail: preferences.value }));
  redraw();
  loadTexts().then(redraw);
});
