package dev.omok.cli;

import picocli.CommandLine.Command;

/** The help for {@code omok serve}. */
@Command(
    name = "serve",
    description = {
      "Serve the site and the API, at http://localhost:8080.",
      "",
      "Settings come from the environment:",
      "  OMOK_PORT             The port (8080); 0 takes any free one.",
      "  OMOK_HOST             The address to listen on (127.0.0.1).",
      "  OMOK_DATA_DIR         The folder of the SQLite database (./data).",
      "  OMOK_DB_URL           A jdbc:postgresql: URL, which replaces SQLite.",
      "  OMOK_DB_USER          PostgreSQL's user.",
      "  OMOK_DB_PASSWORD      That user's password.",
      "  OMOK_TRUSTED_PROXIES  Whose X-Forwarded-For is believed (loopback).",
      "  OMOK_ORIGINS          Other sites whose pages may use tokens and sockets.",
      "  OMOK_RATE_LIMIT       'off' lifts the rate limits, for tests and load runs.",
      "  OMOK_ADMIN_TOKEN      The operator's token, which opens /admin.",
      "  OMOK_CONTACT          How to reach the operator, for the privacy page.",
      "  OMOK_CHAT_DAYS        How long chat is kept (as long as its game).",
      "  OMOK_STUDIES_MIB      The disk that all studies may take (2048).",
      "  OMOK_COLLECTION_GAMES The games that an account may import (20000).",
      "  OMOK_COLLECTIONS_MIB  The records that all collections may hold (4096).",
      "  OMOK_PUSH_HOSTS       Further origins that notifications may go to.",
      "  OMOK_METRICS_TOKEN    The token that opens /q/metrics.",
      "  JAVA_OPTS             Options for Java, such as -Xmx512m.",
      ""
    })
final class ServeCommand extends ServerCommand {}
