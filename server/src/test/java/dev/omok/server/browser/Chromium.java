package dev.omok.server.browser;

import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The Chromium on the PATH, started once for all tests. Playwright downloads no browser. */
final class Chromium {
  /** A name for the loopback address that, like a LAN address, is not a secure context. */
  static final String PLAIN_HOST = "omok.test";

  /** Only a failing test waits this long, so it can be generous to a busy machine. */
  static final int PATIENCE_MS = 30_000;

  /** The shell comes first: it builds no window for each visitor, and so is much quicker. */
  private static final List<String> NAMES =
      List.of(
          "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe");

  private static Browser browser;

  private Chromium() {}

  /** Skips the calling test where there is no Chromium. */
  static Browser browser() {
    if (browser == null) {
      browser = launch(find().orElseGet(() -> abort("There is no Chromium on the PATH.")));
    }
    return browser;
  }

  private static Optional<Path> find() {
    String[] folders = System.getenv("PATH").split(File.pathSeparator, -1);
    return NAMES.stream()
        .flatMap(name -> Stream.of(folders).map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static Browser launch(Path executable) {
    Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
    List<String> flags =
        List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-proxy-server",
            "--host-resolver-rules=MAP " + PLAIN_HOST + " 127.0.0.1");
    return playwright
        .chromium()
        .launch(new BrowserType.LaunchOptions().setExecutablePath(executable).setArgs(flags));
  }
}
