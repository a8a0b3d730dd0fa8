package dev.omok.server.platform.http;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The least and the most that a number in a {@link JsonBody} may be. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Range {
  int min();

  int max();
}
