/** QR codes, which carry the site's links from one screen to another. */
@NullMarked
package dev.omok.server.qr;

import org.jspecify.annotations.NullMarked;
