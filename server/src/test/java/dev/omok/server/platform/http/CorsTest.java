package dev.omok.server.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorsTest {
  private final Cors cors = new Cors(Optional.of(Set.of("https://Club.example:443/")));

  @ParameterizedTest
  @CsvSource({
    "https://omok.example,      omok.example,      true",
    "https://omok.example,      omok.example:443,  true",
    "http://omok.example,       OMOK.example:80,   true",
    "http://[::1]:8080,         [::1]:8080,        true",
    "https://club.example,      omok.example,      true",
    "http://club.example,       omok.example,      false",
    "http://omok.example,       omok.example:443,  false",
    "https://omok.example:8443, omok.example,      false",
    "https://omok.example.evil, omok.example,      false",
    "null,                      omok.example,      false"
  })
  void aSiteIsItsSchemeHostAndPort(String origin, String host, boolean trusted) {
    assertThat(cors.isTrusted(origin, host)).isEqualTo(trusted);
  }
}
