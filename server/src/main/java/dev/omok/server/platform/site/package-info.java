/** The site's files and the addresses of its pages. */
@NullMarked
package dev.omok.server.platform.site;

import org.jspecify.annotations.NullMarked;
