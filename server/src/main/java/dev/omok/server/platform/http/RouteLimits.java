package dev.omok.server.platform.http;

import dev.omok.server.platform.limits.RateLimit;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What a route allows. One without this annotation gets the defaults, which are the safe ones. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface RouteLimits {
  int KIB = 1024;
  int MIB = KIB * KIB;
  int SMALL_BODY = 16 * KIB;

  /** For {@link #bodyBytes}: the route reads its body while it arrives, however long it is. */
  int STREAMED = -1;

  int bodyBytes() default SMALL_BODY;

  /**
   * Whether calls count towards {@link RateLimit#REQUESTS}. If not, a quota must bound the work.
   */
  boolean rateLimited() default true;

  /** Whether pages of any site may call it, which is right for a route that takes no token. */
  boolean anyOrigin() default false;

  /** It does not apply to a route that returns a future, which runs on the event loop. */
  Lane lane() default Lane.ORDINARY;
}
