package dev.omok.web;

import dev.omok.core.engine.Defence;
import org.jspecify.annotations.Nullable;

/** Answers a page's questions to the rules and the engine. It is not thread-safe. */
public final class Device {
  /** Made on first use, since a worker that only judges has no need of its 10 MB. */
  private @Nullable Searches searches;

  /** The answer to a {@link Question}, as JSON. */
  public String answer(String text) {
    Question question = new Question(text);
    Json answer =
        switch (question.text("ask")) {
          case "judge" -> Rulings.judge(question.position());
          case "judge-move" -> Rulings.judgeMove(question.position(), question.point());
          case "threats" -> Rulings.threats(question.position());
          case "helps-in" -> Rulings.helpsIn(question);
          case "move" -> searches().move(question);
          case "solve" -> searches().solve(question);
          case "defend" ->
              Answers.defence(Defence.to(question.position(), question.point(), question.budget()));
          case "analyse" -> searches().analyse(question);
          case "missed-wins" -> searches().missedWins(question);
          case "review" -> searches().review(question);
          case "try" -> searches().tryMove(question);
          default -> throw new IllegalArgumentException("Nothing answers " + text);
        };
    return answer.text();
  }

  private Searches searches() {
    if (searches == null) {
      searches = new Searches();
    }
    return searches;
  }
}
