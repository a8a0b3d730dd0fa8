package dev.omok.core.board;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** An enum constant with a stable name for files and messages: {@code LONG_PRO} is "long-pro". */
public interface Named {
  /** The constant's Java name, which every enum supplies. */
  String name();

  /** The name that users and programs see. */
  default String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constant with this id, ignoring case and surrounding space. */
  static <E extends Enum<E> & Named> Optional<E> find(Class<E> type, String id) {
    String wanted = id.strip();
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> constant.id().equalsIgnoreCase(wanted))
        .findFirst();
  }

  /** Every id of the type, as a list for an error message. */
  static <E extends Enum<E> & Named> String ids(Class<E> type) {
    return Arrays.stream(type.getEnumConstants()).map(Named::id).collect(Collectors.joining(", "));
  }
}
