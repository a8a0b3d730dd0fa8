package dev.omok.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.contract.Contract;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.TestSocket;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Asks every route that can be read, and follows each id in an answer to every route that takes
 * one.
 */
final class Stranger {
  /** Ids of games, players, tournaments and studies are 8 to 16 letters and digits. */
  private static final Pattern ID =
      Pattern.compile("(?:[iI]d|tournament|rematch|game)\":\\s*\"([A-Za-z0-9]{8,16})\"");

  private final Person self;
  private final List<String> usernames;
  private final Map<String, String> answers = new TreeMap<>();
  private final Set<String> ids = new TreeSet<>();

  Stranger(Person self, List<String> usernames) {
    this.self = self;
    this.usernames = usernames;
  }

  /** All that can be read, by address. */
  Map<String, String> readEverything() {
    TestSocket lobby = self.api().connect("/ws/lobby").send("{'type':'hello'}");
    note("/ws/lobby", lobby.next("lobby").toString());
    lobby.close();
    int known;
    do {
      known = answers.size();
      for (Contract.Operation route : Contract.operations()) {
        if (route.method().equals("GET") && !route.path().contains("/admin/")) {
          addresses(route.path()).forEach(this::read);
        }
      }
    } while (answers.size() > known);
    return answers;
  }

  private List<String> addresses(String path) {
    Map<String, Collection<String>> values =
        Map.of("{id}", ids, "{username}", usernames, "{rule}", List.of("standard", "renju"));
    for (var blank : values.entrySet()) {
      if (path.contains(blank.getKey())) {
        return blank.getValue().stream()
            .flatMap(value -> addresses(path.replace(blank.getKey(), value)).stream())
            .toList();
      }
    }
    assertThat(path).as("a route that the stranger cannot fill in").doesNotContain("{");
    return List.of(path.replace("/events", "/events?follow=false"));
  }

  private void read(String address) {
    if (answers.containsKey(address)) {
      return;
    }
    var answer = self.request().get(address);
    note(address, answer.headers() + answer.asString());
    if (answer.statusCode() == 200 && address.matches("/api/v1/games/\\w+")) {
      TestSocket socket = self.hello(answer.path("id"));
      note("socket of " + address, socket.next("state").toString());
      socket.close();
    }
  }

  private void note(String address, String answer) {
    answers.put(address, answer);
    ID.matcher(answer).results().forEach(id -> ids.add(id.group(1)));
  }
}
