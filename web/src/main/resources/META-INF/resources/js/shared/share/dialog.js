// The Share dialog: the link, the pictures, the embed's code and the downloads of one board.
/** @import { Format, Subject } from "./addresses.js" */
import { faultOf, request } from "../net/api.js";
import { asSgf } from "../replay/links.js";
import { preferences } from "../settings/preferences.js";
import { explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { afterDraw, overlay, redraw } from "../view/screen.js";
import { copyButton, saveFile, shareButton } from "../widgets/sharing.js";
import { button, checkbox, dialog, fieldOf, openDialog } from "../widgets/widgets.js";
import { embedOf, isGameBoard, linkOf, pictureOf } from "./addresses.js";

const EMBED_SIZE = 'width="400" height="540"';

const styled = new Promise((done) => {
  const sheet = { rel: "stylesheet", href: "/css/share.css", onload: done, onerror: done };
  document.head.append(Object.assign(document.createElement("link"), sheet));
});

/** @param {Subject} subject */
export async function open(subject) {
  const share = new Share(subject);
  await styled;
  overlay.view = () => html`${dialog("share", t("share"), share.view())}`;
  afterDraw(() => openDialog("share"));
}

class Share {
  #atThisMove = true;
  #numbers = preferences.value.numbers;
  /** Why the last download failed. A toast would lie behind the dialog. */
  #trouble = "";
  #subject;

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
  }

  /** The move on show, unless the whole opens there anyway. */
  get #earlierPly() {
    const { record, opensEarlier, ply = record.moves.length } = this.#subject;
    return ply < record.moves.length || opensEarlier ? ply : null;
  }

  get #ply() {
    return this.#atThisMove ? this.#earlierPly : null;
  }

  view() {
    const subject = this.#subject;
    const link = location.origin + linkOf(subject, this.#ply);
    const embed = embedOf(subject, this.#ply);
    const code = `<iframe src="${location.origin}${embed}" ${EMBED_SIZE} style="max-width:100%;border:0" title="${t("brand")}" loading="lazy"></iframe>`;
    const { formats = usualFormats(subject) } = subject;
    const files = formats.filter((format) => format !== "svg");
    return html`<div class="share-picture">
        <img src="/api/v1${this.#picture("png")}" alt=${t("share.picture")} />
        <div class="stack">${this.#switches()}
          <div class="row" role="group" aria-label=${t("share.pictures")}>
            ${this.#download("png")}${subject.record.moves.length ? this.#download("gif") : nothing}
            ${formats.includes("svg") ? this.#download("svg") : nothing}
          </div>
        </div>
      </div>
      <div class="share-text">
        ${textField(t("share.link"), link)}${copyButton(t("invite.copy"), link, "primary")}${shareButton(link)}
      </div>
      ${embed ? html`<div class="share-text">${textField(t("share.embed"), code)}${copyButton(t("share.embed.copy"), code)}</div>` : nothing}
      ${files.length ? html`<fieldset><legend>${t("download")}</legend><div class="row">${files.map((format) => this.#download(format))}</div></fieldset>` : nothing}
      ${this.#trouble ? html`<p class="warning" role="alert">${this.#trouble}</p>` : nothing}`;
  }

  #switches() {
    const ply = this.#earlierPly;
    const atThisMove = checkbox(
      ply ? t("share.at", { ply }) : t("review.start"),
      this.#atThisMove,
      (on) => {
        this.#atThisMove = on;
        redraw();
      },
    );
    const numbers = checkbox(t("share.numbers"), this.#numbers, (on) => {
      this.#numbers = on;
      redraw();
    });
    return html`<div>${ply === null ? nothing : atThisMove}${this.#subject.record.moves.length ? numbers : nothing}</div>`;
  }

  /** @param {"png" | "gif"} format */
  #picture(format) {
    return pictureOf(this.#subject, this.#ply, format, this.#numbers);
  }

  /** @param {Format | "png" | "gif"} format */
  #download(format) {
    const { game, name = game ? `omok-${game}` : "omok" } = this.#subject;
    return button(t(`format.${format}`), async () => {
      try {
        const file = await this.#file(format);
        if (file) saveFile(file, `${name}.${format === "text" ? "txt" : format}`);
        this.#trouble = "";
      } catch (error) {
        this.#trouble = explain(faultOf(error));
      }
      redraw();
    });
  }

  /** @type {(format: Format | "png" | "gif") => Promise<Blob | null>} */
  #file(format) {
    const { write, game, record, sgf = asSgf(record) } = this.#subject;
    const options = { accept: "*/*", large: true };
    if (format === "png" || format === "gif") return request("GET", this.#picture(format), options);
    if (write) return write(format, this.#ply);
    const upTo = format === "svg" && this.#ply !== null ? `&ply=${this.#ply}` : "";
    return game
      ? request("GET", `/games/${game}/record?format=${format}${upTo}`, options)
      : request("POST", `/records/convert?to=${format}&game=1&charset=UTF-8${upTo}`, {
          ...options,
          body: sgf,
        });
  }
}

/** @type {(subject: Subject) => Format[]} */
function usualFormats({ record }) {
  if (!isGameBoard(record)) return [];
  return record.moves.length && !record.setup.length
    ? ["sgf", "psq", "text", "svg"]
    : ["sgf", "svg"];
}

/** @type {(label: string, text: string) => unknown} */
const textField = (label, text) =>
  html`<label class="field"><span>${label}</span>
    <input readonly .value=${text} @focus=${(/** @type {Event} */ event) => fieldOf(event).select()} />
  </label>`;
