package dev.omok.server.platform.site;

import java.util.Map;
import java.util.Optional;

/**
 * The address of a page, to be previewed for someone who has nothing but that address.
 *
 * @param page the name of its {@link Page}
 * @param id the last part of its path, such as a game's id or a username
 * @param texts in the language that the reader asks for
 */
public record Link(String page, String id, Map<String, String> query, Texts texts) {
  public Optional<String> parameter(String name) {
    return Optional.ofNullable(query.get(name));
  }

  /** The move at which the link opens, if it names one. */
  public Optional<Integer> ply() {
    return parameter("ply").filter(ply -> ply.matches("\\d{1,9}")).map(Integer::valueOf);
  }
}
