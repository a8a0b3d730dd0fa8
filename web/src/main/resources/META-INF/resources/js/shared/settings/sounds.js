// Sounds are synthesized, so that there is no file to fetch.
import { preferences } from "./preferences.js";

/** @typedef {[hertz: number, startsAt: number, seconds: number, volume: number]} Note */

/** @type {(...pitches: number[]) => Note[]} */
const chime = (...pitches) => pitches.map((hertz, i) => [hertz, i * 0.12, 0.4, 0.12]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  // A stone on wood: a bright click over a short, hollow knock.
  stone: [
    [2300, 0, 0.02, 0.2],
    [940, 0, 0.05, 0.25],
    [310, 0, 0.09, 0.3],
  ],
  start: chime(523, 784),
  notice: chime(880),
  low: chime(988, 988, 988),
  end: chime(784, 659, 523),
  win: chime(523, 659, 784, 1047),
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only once the visitor has pressed something on it.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => {
    if (!preferences.value.sound || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!preferences.value.sound) return;
  if (navigator.userActivation?.hasBeenActive) audio ??= new AudioContext();
  if (audio?.state !== "running") return;
  for (const [hertz, startsAt, seconds, volume] of SOUNDS[name]) {
    const start = audio.currentTime + startsAt;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(volume, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
