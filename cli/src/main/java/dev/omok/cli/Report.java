package dev.omok.cli;

import dev.omok.core.format.Entry;
import dev.omok.core.format.Replay;
import dev.omok.core.rules.Verdict;
import dev.omok.core.rules.Warning;
import dev.omok.json.Shapes;
import java.util.List;

/**
 * What {@code check} has to say about one board or game.
 *
 * @param output for standard output
 * @param complaints lines for the error stream
 */
record Report(String output, List<String> complaints, boolean failed) {
  static Report text(String file, Entry entry) {
    if (entry instanceof Entry.Unreadable unreadable) {
      return new Report("", List.of(file + ": " + unreadable.error().getMessage()), true);
    }
    if (entry instanceof Entry.Position position) {
      Verdict verdict = position.judge();
      return text(file, entry.line(), Sentences.of(verdict, position.board()), verdict.warnings());
    }
    Replay replay = entry.asGame().replay();
    return text(file, entry.line(), Sentences.of(replay), replay.warnings());
  }

  private static Report text(String file, int line, String sentence, List<Warning> warnings) {
    return new Report(
        file + ":" + line + ": " + sentence + "\n",
        warnings.stream()
            .map(warning -> file + ": line " + line + ": warning: " + warning.detail())
            .toList(),
        false);
  }

  static Report json(String file, Entry entry) {
    String line = jsonLine(file, json -> Shapes.judgementFields(json, entry));
    return new Report(line, List.of(), entry instanceof Entry.Unreadable);
  }

  static Report unopened(String file, String cause, boolean asJson) {
    JsonLine error =
        json -> {
          json.writeObjectFieldStart("error");
          json.writeStringField("code", "no-file");
          json.writeStringField("detail", "The file cannot be read: " + cause + ".");
          json.writeEndObject();
        };
    return new Report(asJson ? jsonLine(file, error) : "", List.of(file + ": " + cause), true);
  }

  private static String jsonLine(String file, JsonLine fields) {
    return JsonLine.of(
        json -> {
          json.writeStringField("file", file);
          fields.writeTo(json);
        });
  }
}
