package dev.omok.server.store;

import dev.omok.core.board.Named;
import java.util.ArrayList;
import java.util.List;

/**
 * One node's word to the others that part of a game has changed. It carries no content, so a missed
 * one is made good by reading again.
 *
 * @param version the game's version, for {@link Part#EVENTS}
 */
public record Signal(Part part, String gameId, int version) {
  static final String CHANNEL = "omok";

  /** PostgreSQL refuses a payload of 8,000 bytes. */
  private static final int MAX_PAYLOAD = 7900;

  /** The parts of a game that can be read on their own. */
  public enum Part implements Named {
    EVENTS,
    NAMES,
    CHAT,
    PRESENCE
  }

  /** Payloads such as "NODE events:k3Xw9QpL:12 chat:k3Xw9QpL:0". */
  static List<String> payloads(String node, List<Signal> signals) {
    List<String> payloads = new ArrayList<>();
    StringBuilder payload = new StringBuilder(node);
    for (Signal signal : signals) {
      payload
          .append(' ')
          .append(signal.part.id())
          .append(':')
          .append(signal.gameId)
          .append(':')
          .append(signal.version);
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

  /** The signals in a payload from another node. What a newer node may add is skipped. */
  static List<Signal> parse(String payload, String ownNode) {
    if (payload.startsWith(ownNode)) {
      return List.of();
    }
    List<Signal> signals = new ArrayList<>();
    for (String word : payload.split(" ", -1)) {
      String[] fields = word.split(":", -1);
      if (fields.length >= 3) {
        Named.find(Part.class, fields[0])
            .ifPresent(
                part -> signals.add(new Signal(part, fields[1], Integer.parseInt(fields[2]))));
      }
    }
    return signals;
  }
}
