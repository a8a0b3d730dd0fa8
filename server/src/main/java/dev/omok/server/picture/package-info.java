/**
 * Pictures of boards, as PNG and animated GIF. They are drawn here, since a native image has no
 * AWT.
 */
@NullMarked
package dev.omok.server.picture;

import org.jspecify.annotations.NullMarked;
