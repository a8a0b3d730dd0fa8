// The shapes that the server sends, as docs/api.md and docs/protocol.md describe them.

/** @typedef {"black" | "white"} Color */
/** @typedef {"standard" | "freestyle" | "renju" | "omok" | "caro" | "freestyle-caro"} Rule */
/** @typedef {"free" | "pro" | "long-pro" | "swap2" | "taraguchi-10" | "soosyrv-8"} Opening */
/** @typedef {"draw" | "takeback" | "rematch"} Offer */
/** @typedef {"place-three" | "choose-or-place" | "place-two" | "choose"} Swap2Phase */
/**
 * @typedef {"play" | Swap2Phase | "place-one" | "swap" | "swap-or-offer" | "place-fourth" | "declare"
 *   | "fifths" | "pick"} Phase
 */
/** @typedef {keyof typeof import("../../../texts/renju.en.json")} RenjuKey */
/** @typedef {RenjuKey extends infer K ? (K extends `renju.name.${infer N}` ? N : never) : never} OpeningName */
/** @typedef {"double-three" | "double-four" | "overline"} Foul */
/**
 * @typedef {"five" | "resignation" | "timeout" | "agreement" | "full" | "abandoned" | "aborted"
 *   | "expired" | "passes" | "forfeit"} Reason
 */

/** @typedef {{row: number, col: number}} Point */
/** @typedef {Point & {color: Color, label?: string, pending?: boolean}} Stone */
/** @typedef {{color: Color, stones: Point[]}} Line */
/** @typedef {Point & {color: Color, kind: Foul, stones?: Point[]}} Forbidden */
/** @typedef {{inside: boolean, from: Point, to: Point}} Zone */
/** @typedef {{id: string, name: string, username: string | null, bot: boolean, computer?: number | null}} Player */
/** @typedef {{rating: number, provisional: boolean}} Rating */
/** @typedef {{initialSeconds: number, incrementSeconds: number, daysPerMove?: undefined}} Fischer */
/** @typedef {{daysPerMove: number, initialSeconds?: undefined, incrementSeconds?: undefined}} Days */
/** @typedef {Fischer | Days} TimeControl */
/** @typedef {{deadline?: string | null, offUntil?: Record<Color, string | null>}} SlowDates */
/** @typedef {TimeControl & SlowDates & {blackMs: number, whiteMs: number, running: Color | null, resumesInMs: number}} Clock */
/** @typedef {{winner: Color | null, reason: Reason, line?: Point[] | null}} Result */
/** @typedef {{code: string, detail?: string, line?: number, column?: number, until?: string | null, limit?: number, wait?: number}} Fault */
/** @typedef {{rule: Rule, size: number, opening: Opening, clock: TimeControl | null, rated: boolean}} Terms */

/**
 * @typedef {object} Standing
 * @property {string} id
 * @property {"waiting" | "playing" | "over"} status
 * @property {Record<Color, Player | null>} players
 * @property {Color | null} turn
 * @property {Result | null} result
 */

/** @typedef {Terms & Standing & {plies: number, deadline?: string | null, updatedAt: string}} Summary */

/** @typedef {Summary & {rating: Rating | null, away: boolean}} Challenge */
/** @typedef {{status: "waiting" | "matched" | "none", id: string | null, gameId: string | null, settings: Terms | null, arriveInMs: number | null, missed: boolean}} Search */

/**
 * @typedef {object} Play
 * @property {Player | null} opponent the one account that may join a challenge by name
 * @property {number} version
 * @property {boolean} listed
 * @property {boolean} passes
 * @property {string | null} tournament
 * @property {{count: number, points: Point[], twins: Point[][]} | null} fifths
 * @property {OpeningName | null} openingName
 * @property {{inMs: number, forfeits: boolean} | null} firstMove
 * @property {(Point | null)[]} moves a pass is null
 * @property {Color | null} stone
 * @property {Phase} phase
 * @property {(Color | "place-two" | "swap" | "stay" | "offer-ten")[]} choices
 * @property {number} nextPly
 * @property {Zone | null} zone
 * @property {Clock | null} clock
 * @property {Forbidden[]} forbidden
 * @property {Line[]} overlines
 * @property {Line[]} blocked
 * @property {Record<Offer, Color | null>} offers
 * @property {number | null} takebackStones how many the takeback that is asked for would remove
 * @property {Record<Color, (Offer | "abort" | "resign" | "pass")[]>} can
 * @property {Record<Color, boolean>} muted
 * @property {string | null} rematch
 */

/** @typedef {Omit<Terms, "clock"> & Standing & Play} Game */
/** @typedef {{black: boolean, white: boolean, watchers: number, claimInMs: number | null}} Presence */
/** @typedef {{id: number, room: "players" | "watchers", player: Player, text: string, ref: string | null}} ChatLine */

/**
 * @typedef {object} Verdict
 * @property {Color | null} winner
 * @property {Point | null} start
 * @property {Line[]} lines
 * @property {Line[]} overlines
 * @property {Line[]} blocked
 * @property {Forbidden[]} forbidden
 * @property {Fault[]} warnings
 */

/** @typedef {"stated" | "picked" | "assumed"} Provenance */
/** @typedef {{ruleSource: Provenance, sizeSource: Provenance}} Sources */
/** @typedef {Sources & ReplayedRecord} Replay */

/**
 * @typedef {object} ReplayedRecord
 * @property {number} size
 * @property {Rule} rule
 * @property {(Point | null)[]} moves
 * @property {Color[]} colors
 * @property {Record<Color, Point[]>} setup
 * @property {Record<Color, string | null>} names
 * @property {Color | null} winner
 * @property {"five" | "forbidden" | "illegal" | "full" | "unfinished"} reason
 * @property {number | null} ply
 * @property {{winner: Color | null, reason: "resignation" | "timeout" | "forfeit" | null} | null} recorded
 * @property {Record<"date" | "event" | "round" | "place" | "note" | "opening", string | null>} info
 * @property {number} openingStones
 * @property {"people" | "programs"} players
 * @property {Fault[]} warnings
 */

export {};
