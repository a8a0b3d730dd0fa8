import { html } from "../view/lit.js";

/** Outlines on a 24 by 24 grid. */
const PATHS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 10-4 0M8 17a2 2 0 104 0 2 2 0 10-4 0",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9q3 3 0 6M19 6q5 6 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6m0-6l-5 6",
  friend: "M5 8a4 4 0 108 0 4 4 0 10-8 0M2 21q0-6 7-6t7 6M19 8v6m-3-3h6",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M5 21q0-6 7-6t7 6",
  stones: "M3 9a5.5 5.5 0 1011 0A5.5 5.5 0 103 9M16.5 10.5a5.2 5.2 0 11-6 6.5",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  more: "M4 7h16M4 12h16M4 17h16",
  podium: "M9 20V5h6v15M3 20v-9h6m6 3h6v6H3",
  flag: "M6 21V4h12l-3 4 3 4H6",
  branch: "M6 21V3m0 13q12 0 12-10m-3 3l3-3 3 3",
  bulb: "M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8",
  quick: "M13 2L5 14h6l-1 8 9-12h-6z",
  computer: "M6 6h12v12H6zM10 10h4v4h-4zM9 2v4m6-4v4M9 18v4m6-4v4M2 9h4m-4 6h4m12-6h4m-4 6h4",
  eye: "M2 12q10-13 20 0-10 13-20 0M9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  search: "M4 10a6 6 0 1012 0 6 6 0 10-12 0M15 15l6 6",
  file: "M6 3h8l5 5v13H6zM13 3v6h6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
