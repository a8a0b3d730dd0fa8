package dev.omok.server.push;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.omok.server.push.outbox.Notice;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * What a device shows. This is the JSON that the service worker gets.
 *
 * @param path the page that it opens. A later notification for the same page replaces it
 * @param ttlSeconds how long it is worth showing
 */
@RegisterForReflection
record Notification(
    Notice.Kind kind,
    String title,
    String body,
    String path,
    String language,
    @JsonIgnore long ttlSeconds) {}
