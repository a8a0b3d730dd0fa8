// The fifth moves that I am putting together. They are ghosts on my board alone until I send them.
/** @import { LiveGame } from "../live.js" */
/** @import { Game, Point, Stone } from "../../../shared/net/types.js" */
import { findAt, pointName, samePoint } from "../../../shared/board/notation.js";
import { Stored } from "../../../shared/storage/stored.js";
import { t } from "../../../shared/texts/texts.js";
import { html } from "../../../shared/view/lit.js";
import { redraw } from "../../../shared/view/screen.js";
import { announce, toast } from "../../../shared/widgets/notices.js";
import { button } from "../../../shared/widgets/widgets.js";

/** Ten offers take thought, which a reload must not throw away. */
const draft = new Stored(
  "fifths",
  { game: "", points: /** @type {Point[]} */ ([]) },
  redraw,
  "sessionStorage",
);

/** @param {Game} game */
const chosen = (game) => (draft.value.game === game.id ? draft.value.points : []);

/** @type {(game: Game, points: Point[]) => void} */
const choose = (game, points) => draft.update({ game: game.id, points });

/** @type {(points: Point[]) => Stone[]} */
export const numbered = (points) =>
  points.map((point, i) => ({ ...point, color: "black", label: String(i + 1) }));

/**
 * My ghosts, and a cross on each point that would repeat one of them.
 * @param {Game} game
 */
export function drafted(game) {
  const crosses = chosen(game).flatMap((offer) =>
    (game.fifths?.twins.find((group) => findAt(group, offer)) ?? [])
      .filter((twin) => !samePoint(twin, offer))
      .map((twin) => ({
        ...twin,
        stones: [offer],
        note: t("renju.twin", {
          point: pointName(twin, game.size),
          offer: pointName(offer, game.size),
        }),
      })),
  );
  return { offers: numbered(chosen(game)), crosses };
}

/**
 * Puts a ghost on a free point, or takes away the one that is there.
 * @type {(game: Game, point: Point) => void}
 */
export function toggle(game, point) {
  const points = chosen(game);
  const count = game.fifths?.count ?? 0;
  const name = pointName(point, game.size);
  const twin = findAt(drafted(game).crosses, point);
  if (findAt(points, point)) {
    choose(
      game,
      points.filter((each) => !samePoint(each, point)),
    );
    announce(t("renju.removed", { point: name }));
  } else if (twin) toast(twin.note);
  else if (points.length >= count) toast(t("renju.enough"));
  else {
    choose(game, [...points, point]);
    announce(t("renju.added", { point: name, number: points.length + 1, count }));
  }
}

/** @type {(live: LiveGame, game: Game) => unknown} */
export function draftControls(live, game) {
  const points = chosen(game);
  const count = game.fifths?.count ?? 0;
  const send = () => live.act({ type: "fifths", points }, "renju.send");
  return html`<div class="row">
    ${button(`${t("renju.send")} (${points.length}/${count})`, send, { kind: "primary", disabled: points.length !== count || !!live.acting })}
    ${button(t("renju.clear"), () => choose(game, []), { disabled: !points.length || !!live.acting })}
  </div>`;
}

/** @param {Game} game */
export const offersText = ({ fifths, size }) =>
  t("renju.offers", {
    points: fifths?.points.map((point) => pointName(point, size)).join(", ") ?? "",
  });
