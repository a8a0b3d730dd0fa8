package dev.omok.server.platform.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressesTest {
  private final Addresses behindProxy =
      new Addresses(Optional.of(List.of("127.0.0.1", "192.0.2.0/24")));

  @Test
  void byDefaultOnlyAProxyOnTheSameMachineIsBelieved() {
    Addresses usual = new Addresses(Optional.empty());

    assertThat(usual.of("127.0.0.1", List.of("203.0.113.7"))).isEqualTo("203.0.113.7");
    assertThat(usual.of("::1", List.of("203.0.113.7"))).isEqualTo("203.0.113.7");
    assertThat(usual.of("192.0.2.9", List.of("203.0.113.7"))).isEqualTo("192.0.2.9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "127.0.0.1 | 203.0.113.7 | 203.0.113.7",
        "127.0.0.1 | 198.51.100.1, 203.0.113.7, 192.0.2.9 | 203.0.113.7",
        "127.0.0.1 | unknown | 127.0.0.1",
        "198.51.100.1 | 203.0.113.7 | 198.51.100.1"
      })
  void theClientIsTheLastAddressThatNoTrustedProxyHas(String peer, String header, String client) {
    assertThat(behindProxy.of(peer, List.of(header))).isEqualTo(client);
  }

  @Test
  void oneIpv6SubscriberCountsOnce() {
    assertThat(behindProxy.of("2001:db8::1", List.of()))
        .isEqualTo(behindProxy.of("2001:db8::2", List.of()))
        .isNotEqualTo(behindProxy.of("2001:db8:0:1::1", List.of()));
  }

  @Test
  void aSettingThatIsNoAddressIsNamed() {
    assertThatThrownBy(() -> new Addresses(Optional.of(List.of("proxy"))))
        .hasMessageContaining("OMOK_TRUSTED_PROXIES has \"proxy\"");
  }
}
