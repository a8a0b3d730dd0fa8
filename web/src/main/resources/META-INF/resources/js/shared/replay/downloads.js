import { request } from "../net/api.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { complain } from "../widgets/notices.js";
import { saveFile } from "../widgets/sharing.js";
import { button } from "../widgets/widgets.js";

/** @typedef {"sgf" | "psq" | "text" | "lib" | "svg"} Format what the server writes */

const PICTURE_WIDTH = 1200;

/**
 * @param {string} name the file's, without its ending
 * @param {(format: Format) => Promise<Blob | null>} write null if the visitor has called it off
 * @param {readonly (Format | "png")[]} formats
 */
export function downloads(name, write, formats = ["sgf", "psq", "text", "png", "svg"]) {
  /** @param {Format | "png"} format */
  const download = async (format) => {
    const file = await write(format === "png" ? "svg" : format);
    if (!file) return;
    saveFile(
      format === "png" ? await rasterize(file) : file,
      `${name}.${format === "text" ? "txt" : format}`,
    );
  };
  return html`<div class="downloads" role="group" aria-label=${t("download")}>
    <span class="hint">${t("download")}</span>
    ${formats.map((format) => button(t(`format.${format}`), () => download(format).catch(complain)))}
  </div>`;
}

/**
 * A game's picture as it stood after a move.
 * @type {(record: Blob, ply: number) => Promise<Blob>}
 */
export const pictureAt = (record, ply) =>
  request("POST", `/records/convert?to=svg&ply=${ply}`, { body: record, accept: "*/*" });

/**
 * Chat apps show a PNG, where most would not show an SVG.
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
async function rasterize(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PICTURE_WIDTH;
  canvas.height = (PICTURE_WIDTH * image.height) / image.width;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail())));
}
