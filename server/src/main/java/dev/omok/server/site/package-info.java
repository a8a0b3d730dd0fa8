/** The site's files and the addresses of its pages. */
@NullMarked
package dev.omok.server.site;

import org.jspecify.annotations.NullMarked;
