/** What every route shares: problems, JSON, bodies, guards, limits and the site's files. */
@NullMarked
package dev.omok.server.http;

import org.jspecify.annotations.NullMarked;
