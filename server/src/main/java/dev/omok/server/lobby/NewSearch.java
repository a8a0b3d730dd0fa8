package dev.omok.server.lobby;

import dev.omok.core.board.Board;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.rules.Rule;
import dev.omok.server.play.ClockJson;
import dev.omok.server.play.SettingsRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Pattern;
import java.util.Optional;
import org.hibernate.validator.constraints.Range;

/**
 * The body of {@code POST /quick-match}.
 *
 * @param id the client's own name for the search
 * @param opponentId a player whose search this one takes up
 */
record NewSearch(
    Optional<@Pattern(regexp = ID, message = ID_RULE) String> id,
    Optional<String> opponentId,
    Optional<Rule> rule,
    Optional<@Range(min = Settings.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
    Optional<Opening> opening,
    Optional<@Valid ClockJson> clock,
    Optional<Boolean> rated)
    implements SettingsRequest {
  static final String ID = "[\\w-]{1,40}";
  static final String ID_RULE = "text of 1 to 40 letters, digits, - and _";
}
