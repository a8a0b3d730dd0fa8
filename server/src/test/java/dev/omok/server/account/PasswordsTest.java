package dev.omok.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.player.Secrets;
import java.text.Normalizer;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class PasswordsTest {
  private final Passwords passwords = new Passwords(new Secrets());

  /** From the tests of the reference implementation, P-H-C/phc-winner-argon2. */
  @Test
  void aHashByTheReferenceImplementationIsAccepted() {
    String stored =
        "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4";

    assertThat(passwords.matches("password", stored)).isTrue();
    assertThat(passwords.matches("Password", stored)).isFalse();
  }

  @Test
  void aLongKoreanPasswordCountsToItsLastLetterHoweverItWasComposed() {
    String password = "오목".repeat(20);
    String stored = passwords.hash(password);

    assertThat(stored)
        .startsWith("$argon2id$v=19$m=19456,t=2,p=1$")
        .isNotEqualTo(passwords.hash(password));
    assertThat(passwords.matches(Normalizer.normalize(password, Normalizer.Form.NFD), stored))
        .isTrue();
    assertThat(passwords.matches(password.substring(0, 39) + "복", stored)).isFalse();
  }

  @Test
  void aHashIsWrittenInAsciiUnderAPersianLocaleAndOneWithPersianDigitsIsStillRead() {
    Locale usual = Locale.getDefault(Locale.Category.FORMAT);
    Locale.setDefault(Locale.Category.FORMAT, Locale.forLanguageTag("fa-IR"));
    try {
      String stored = passwords.hash("password");

      assertThat(stored).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
      assertThat(passwords.matches("password", stored.replace("m=19456,t=2", "m=۱۹۴۵۶,t=۲")))
          .isTrue();
    } finally {
      Locale.setDefault(Locale.Category.FORMAT, usual);
    }
  }
}
