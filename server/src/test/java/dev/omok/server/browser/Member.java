package dev.omok.server.browser;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.restassured.path.json.JsonPath;
import java.util.Map;
import java.util.UUID;

/** A player who has signed up over the API. */
record Member(Person person, String username, String recoveryCode) {
  static final String PASSWORD = "다섯 알 in a row";

  static Member named(String stem) {
    String username = freeName(stem);
    JsonPath account =
        Api.local()
            .request()
            .body(Map.of("username", username, "password", PASSWORD))
            .post("/api/v1/accounts")
            .then()
            .statusCode(201)
            .extract()
            .jsonPath();
    Person person = new Person(Api.local(), account.getString("id"), account.getString("token"));
    return new Member(person, username, account.getString("recoveryCode"));
  }

  /** The test server keeps its accounts from one run to the next. */
  static String freeName(String stem) {
    return stem + "-" + UUID.randomUUID().toString().substring(0, 6);
  }
}
