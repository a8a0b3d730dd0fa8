package dev.omok.server.platform.db;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Word that something stored has changed. It carries no content, so a missed one is made good by
 * reading again. Neither the topic nor the id may hold a space or a colon.
 *
 * @param topic what kind of thing, in the words of the feature that sends it
 * @param version how far the thing has come, or 0 if it is not counted
 */
public record Signal(String topic, String id, int version) {
  static final String CHANNEL = "omok";

  /** PostgreSQL refuses a payload of 8,000 bytes. */
  private static final int MAX_PAYLOAD = 7900;

  /** For a thing that has no versions. */
  public Signal(String topic, String id) {
    this(topic, id, 0);
  }

  /** Payloads such as "NODE events:k3Xw9QpL:12 chat:k3Xw9QpL:0". */
  static List<String> payloads(String node, List<Signal> signals) {
    List<String> payloads = new ArrayList<>();
    StringBuilder payload = new StringBuilder(node);
    for (Signal signal : signals) {
      payload.append(' ').append(signal.topic + ":" + signal.id + ":" + signal.version);
      if (payload.length() > MAX_PAYLOAD) {
        payloads.add(payload.toString());
        payload.setLength(node.length());
      }
    }
    if (payload.length() > node.length()) {
      payloads.add(payload.toString());
    }
    return payloads;
  }

  /** The signals in a payload from another node. */
  static List<Signal> parse(String payload, String ownNode) {
    if (payload.startsWith(ownNode)) {
      return List.of();
    }
    return Stream.of(payload.split(" ", -1))
        .map(word -> word.split(":", -1))
        .filter(fields -> fields.length >= 3)
        .map(fields -> new Signal(fields[0], fields[1], Integer.parseInt(fields[2])))
        .toList();
  }
}
