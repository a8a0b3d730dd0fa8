/** Usernames and passwords, and a player's right to take their data or erase it. */
@NullMarked
package dev.omok.server.account;

import org.jspecify.annotations.NullMarked;
