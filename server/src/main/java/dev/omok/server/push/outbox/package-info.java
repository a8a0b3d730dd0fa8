/** Devices' subscriptions to Web Push, and the notices that wait to be sent to them. */
@NullMarked
package dev.omok.server.push.outbox;

import org.jspecify.annotations.NullMarked;
