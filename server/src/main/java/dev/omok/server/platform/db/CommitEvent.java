package dev.omok.server.platform.db;

import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** One turn of the writer, for a flight recording. */
@Name("omok.Commit")
@Label("Commit")
@StackTrace(false)
final class CommitEvent extends Event {
  int jobs;
  @Timespan long statements;
  @Timespan long sync;
}
