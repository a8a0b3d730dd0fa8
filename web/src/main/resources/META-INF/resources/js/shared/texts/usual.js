// What a first visit starts on: the game that the visitor's language plays.
import { LANGUAGES, language } from "./texts.js";

export const usualRule = LANGUAGES[language()]?.rule ?? "standard";

/** The other rules are at home on 15×15. */
export const usualSize = usualRule === "standard" || usualRule === "caro" ? 19 : 15;
