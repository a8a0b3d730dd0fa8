// The keys of all texts, so that the type checker finds a misspelt one.

/**
 * @typedef {keyof typeof import("../../../texts/en.json")
 *   | keyof typeof import("../../../texts/account.en.json")
 *   | keyof typeof import("../../../texts/admin.en.json")
 *   | keyof typeof import("../../../texts/analysis.en.json")
 *   | keyof typeof import("../../../texts/check.en.json")
 *   | keyof typeof import("../../../texts/share.en.json")
 *   | keyof typeof import("../../../texts/embed.en.json")
 *   | keyof typeof import("../../../texts/collections.en.json")
 *   | keyof typeof import("../../../texts/explorer.en.json")
 *   | keyof typeof import("../../../texts/encoding.en.json")
 *   | keyof typeof import("../../../texts/learn.en.json")
 *   | keyof typeof import("../../../texts/lessons.en.json")
 *   | keyof typeof import("../../../texts/rules.en.json")
 *   | keyof typeof import("../../../texts/review.en.json")
 *   | keyof typeof import("../../../texts/inbox.en.json")
 *   | keyof typeof import("../../../texts/ladder.en.json")
 *   | keyof typeof import("../../../texts/play.en.json")
 *   | keyof typeof import("../../../texts/offline.en.json")
 *   | keyof typeof import("../../../texts/notices.en.json")
 *   | keyof typeof import("../../../texts/slow.en.json")
 *   | keyof typeof import("../../../texts/transfer.en.json")
 *   | keyof typeof import("../../../texts/pairing.en.json")
 *   | keyof typeof import("../../../texts/players.en.json")
 *   | keyof typeof import("../../../texts/privacy.en.json")
 *   | keyof typeof import("../../../texts/profile.en.json")
 *   | keyof typeof import("../../../texts/renju.en.json")
 *   | keyof typeof import("../../../texts/puzzles.en.json")
 *   | keyof typeof import("../../../texts/tournament.en.json")
 *   | keyof typeof import("../../../texts/safety.en.json")
 *   | keyof typeof import("../../../texts/engine.en.json")
 *   | keyof typeof import("../../../texts/start.en.json")} Key
 */

export {};
