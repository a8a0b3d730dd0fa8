package dev.omok.server.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.omok.server.testing.ManualClock;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RateLimiterTest {
  private final ManualClock clock = new ManualClock();

  /** Those that the platform and the features declare. */
  static List<Object> everyLimit() throws IllegalAccessException {
    List<Object> limits = new ArrayList<>();
    for (JavaClass type :
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.omok.server")) {
      for (var field : type.getFields()) {
        if (field.getRawType().isEquivalentTo(RateLimit.class)
            && Modifier.isStatic(field.reflect().getModifiers())) {
          Field constant = field.reflect();
          constant.setAccessible(true);
          limits.add(constant.get(null));
        }
      }
    }
    return limits;
  }

  @ParameterizedTest
  @MethodSource("everyLimit")
  void aClientPastALimitWaitsAndOthersDoNot(RateLimit limit) {
    RateLimiter limits = new RateLimiter("on", clock);
    IntStream.range(0, limit.count).forEach(use -> limits.spend(limit, "eager"));

    assertThatThrownBy(() -> limits.spend(limit, "eager"))
        .hasMessageContaining("Too many " + limit.what);
    limits.spend(limit, "other");
    clock.advance(limit.period.dividedBy(limit.count));
    limits.spend(limit, "eager");
  }

  @Test
  void aClosedSocketMakesRoomForAnother() {
    RateLimiter limits = new RateLimiter("on", clock);
    assertThat(
            IntStream.range(0, RateLimiter.SOCKETS_PER_ADDRESS)
                .allMatch(socket -> limits.admitSocket("club")))
        .isTrue();
    assertThat(limits.admitSocket("club")).isFalse();

    limits.releaseSocket("club");
    limits.releaseSocket("club");

    assertThat(limits.admitSocket("club")).isTrue();
  }
}
