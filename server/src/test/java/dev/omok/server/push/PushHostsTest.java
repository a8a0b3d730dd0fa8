package dev.omok.server.push;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.server.platform.refusal.StartupException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads addresses, and contacts none of them. */
class PushHostsTest {
  private final PushHosts hosts = new PushHosts(Optional.of(List.of("http://127.0.0.1:9000/")));

  @ParameterizedTest
  @CsvSource({
    "https://fcm.googleapis.com/fcm/send/a:b, https://fcm.googleapis.com",
    "https://FCM.googleapis.com:443/x, https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com/wpush/v2/x, https://updates.push.services.mozilla.com",
    "https://web.push.apple.com/x, https://web.push.apple.com",
    "https://wns2-par02p.notify.windows.com/w/?token=a%2b, https://wns2-par02p.notify.windows.com",
    "http://127.0.0.1:9000/x, http://127.0.0.1:9000"
  })
  void theBrowsersServicesAndTheOperatorsAreAllowed(String endpoint, String service) {
    assertThat(hosts.serviceOf(endpoint)).contains(service);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://me@fcm.googleapis.com/x",
        "https://example.org/.push.apple.com",
        "https://example.org#.push.apple.com",
        "https://example.org\\.push.apple.com/",
        "https://notpush.apple.com/x",
        "https://push.apple.com/x",
        "http://127.0.0.1:9001/x",
        "https://127.0.0.1:9000/x",
        "mailto:someone@example.org",
        "//fcm.googleapis.com/x",
        ""
      })
  void nothingElseIs(String endpoint) {
    assertThat(hosts.serviceOf(endpoint)).isEmpty();
  }

  @Test
  void aSettingThatIsNoOriginStopsTheStart() {
    assertThatThrownBy(() -> new PushHosts(Optional.of(List.of("push.example.org"))))
        .isInstanceOf(StartupException.class)
        .hasMessageContaining("OMOK_PUSH_HOSTS has \"push.example.org\"");
  }
}
