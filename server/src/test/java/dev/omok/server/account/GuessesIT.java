package dev.omok.server.account;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuessesIT {
  @Test
  void wrongPasswordsHoldUpNeitherTheRecoveryCodeNorThePasswordThatItSets(@TempDir Path folder)
      throws IOException {
    try (ServerProcess server = new ServerProcess(folder).without("OMOK_RATE_LIMIT")) {
      Person owner = server.start().person("Owner");
      String login = "{'username':'owner','password':'%s'}";
      String code =
          owner.post("/accounts", login.formatted(Api.PASSWORD)).extract().path("recoveryCode");
      for (int i = 0; i < 10; i++) {
        owner.post("/sessions", login.formatted("wrong " + i)).statusCode(401);
      }
      owner.post("/sessions", login.formatted(Api.PASSWORD)).statusCode(429);

      String recovery = "{'username':'owner','recoveryCode':'%s','password':'six does not win'}";
      owner.post("/accounts/recover", recovery.formatted(code)).statusCode(200);

      owner.post("/sessions", login.formatted("six does not win")).statusCode(200);
    }
  }
}
