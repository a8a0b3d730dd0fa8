package dev.omok.core.board;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** An enum constant with a stable name for files and messages: {@code LONG_PRO} is "long-pro". */
public interface Named {
  /** The constant's Java name, which every enum supplies. */
  String name();

  /** The name that users and programs see. */
  default String id() {
    return Ids.of(name());
  }

  /** The constant with this id, ignoring case and surrounding space. */
  static <E extends Enum<E> & Named> Optional<E> find(Class<E> type, String id) {
    String wanted = id.strip();
    for (E constant : type.getEnumConstants()) {
      if (constant.id().equalsIgnoreCase(wanted)) {
        return Optional.of(constant);
      }
    }
    return Optional.empty();
  }

  /** Every id of the type, as a list for an error message. */
  static <E extends Enum<E> & Named> String ids(Class<E> type) {
    return Arrays.stream(type.getEnumConstants()).map(Named::id).collect(Collectors.joining(", "));
  }
}
