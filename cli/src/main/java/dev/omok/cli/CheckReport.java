package dev.omok.cli;

import dev.omok.core.format.Entry;
import dev.omok.core.format.Replay;
import dev.omok.core.rules.Verdict;
import dev.omok.core.rules.Warning;
import dev.omok.json.CoreJson;
import java.util.List;

/**
 * What {@code check} has to say about one board or game.
 *
 * @param output for standard output
 * @param complaints lines for the error stream
 */
record CheckReport(String output, List<String> complaints, boolean failed) {
  static CheckReport text(String file, Entry entry) {
    if (entry instanceof Entry.Unreadable unreadable) {
      return new CheckReport("", List.of(file + ": " + unreadable.error().getMessage()), true);
    }
    if (entry instanceof Entry.Position position) {
      Verdict verdict = position.judge();
      return text(
          file, entry.line(), VerdictText.of(verdict, position.board()), verdict.warnings());
    }
    Replay replay = entry.asGame().replay();
    return text(file, entry.line(), VerdictText.of(replay), replay.warnings());
  }

  private static CheckReport text(String file, int line, String sentence, List<Warning> warnings) {
    return new CheckReport(
        file + ":" + line + ": " + sentence + "\n",
        warnings.stream()
            .map(warning -> file + ": line " + line + ": warning: " + warning.detail())
            .toList(),
        false);
  }

  static CheckReport json(String file, Entry entry) {
    String line = jsonLine(file, json -> CoreJson.judgementFields(json, entry));
    return new CheckReport(line, List.of(), entry instanceof Entry.Unreadable);
  }

  static CheckReport unopened(String file, String cause, boolean asJson) {
    JsonLine error =
        json -> {
          json.writeObjectFieldStart("error");
          json.writeStringField("code", "no-file");
          json.writeStringField("detail", "The file cannot be read: " + cause + ".");
          json.writeEndObject();
        };
    return new CheckReport(asJson ? jsonLine(file, error) : "", List.of(file + ": " + cause), true);
  }

  private static String jsonLine(String file, JsonLine fields) {
    return JsonLine.of(
        json -> {
          json.writeStringField("file", file);
          fields.writeTo(json);
        });
  }
}
