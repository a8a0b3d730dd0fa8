package dev.omok.cli;

import dev.omok.core.board.Color;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Replay;
import dev.omok.core.rules.Verdict;
import dev.omok.core.rules.Warning;
import dev.omok.json.CoreJson;
import java.util.List;
import java.util.Optional;

/**
 * What {@code check} has to say about one board or game.
 *
 * @param output for standard output
 * @param complaints lines for the error stream
 */
record CheckReport(String output, List<String> complaints, Total total, boolean warned) {
  /** The count that a report adds to. */
  enum Total {
    BLACK("won by black"),
    WHITE("won by white"),
    NEITHER("with no winner"),
    UNREADABLE("unreadable");

    final String words;

    Total(String words) {
      this.words = words;
    }

    static Total of(Optional<Color> winner) {
      return winner.map(color -> color == Color.BLACK ? BLACK : WHITE).orElse(NEITHER);
    }
  }

  static CheckReport text(String file, Entry entry) {
    if (entry instanceof Entry.Position position) {
      Verdict verdict = position.judge();
      String sentence = VerdictText.of(verdict, position.board());
      return text(file, entry.line(), sentence, verdict.winner(), verdict.warnings());
    }
    if (entry instanceof Entry.Game game) {
      Replay replay = game.replay();
      return text(file, entry.line(), VerdictText.of(replay), replay.winner(), replay.warnings());
    }
    return failure("", List.of(file + ": " + ((Entry.Unreadable) entry).error().getMessage()));
  }

  private static CheckReport text(
      String file, int line, String sentence, Optional<Color> winner, List<Warning> warnings) {
    return new CheckReport(
        file + ":" + line + ": " + sentence + "\n",
        warnings.stream()
            .map(warning -> file + ": line " + line + ": warning: " + warning.detail())
            .toList(),
        Total.of(winner),
        !warnings.isEmpty());
  }

  static CheckReport json(String file, Entry entry) {
    if (entry instanceof Entry.Position position) {
      Verdict verdict = position.judge();
      String line = JsonLine.of(file, entry, json -> CoreJson.verdictFields(json, verdict));
      return new CheckReport(
          line, List.of(), Total.of(verdict.winner()), !verdict.warnings().isEmpty());
    }
    if (entry instanceof Entry.Game game) {
      Replay replay = game.replay();
      String line =
          JsonLine.of(file, entry, json -> CoreJson.replayFields(json, replay, game.provenance()));
      return new CheckReport(
          line, List.of(), Total.of(replay.winner()), !replay.warnings().isEmpty());
    }
    return failure(
        JsonLine.of(file, entry, json -> CoreJson.judgementFields(json, entry)), List.of());
  }

  static CheckReport unopened(String file, String cause, boolean asJson) {
    JsonLine error =
        json -> {
          json.writeStringField("file", file);
          json.writeObjectFieldStart("error");
          json.writeStringField("code", "no-file");
          json.writeStringField("detail", "The file cannot be read: " + cause + ".");
          json.writeEndObject();
        };
    return failure(asJson ? JsonLine.of(error) : "", List.of(file + ": " + cause));
  }

  private static CheckReport failure(String output, List<String> complaints) {
    return new CheckReport(output, complaints, Total.UNREADABLE, false);
  }
}
