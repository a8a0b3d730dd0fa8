package dev.omok.server.play.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The latest lines of one game's chat, in memory. */
public final class ChatLog {
  private final List<ChatLine> lines = new ArrayList<>();
  private int lastId;

  /** Adds a line, which may push out the oldest of its room. */
  public void add(ChatLine line) {
    lines.add(line);
    lastId = line.id();
    List<ChatLine> room = matching(other -> other.room() == line.room());
    if (room.size() > ChatLine.HISTORY) {
      lines.remove(room.get(0));
    }
  }

  public int lastId() {
    return lastId;
  }

  public List<ChatLine> matching(Predicate<ChatLine> wanted) {
    return lines.stream().filter(wanted).toList();
  }

  /** False if there was no such line. */
  public boolean remove(Predicate<ChatLine> erased) {
    return lines.removeIf(erased);
  }
}
