package dev.omok.server.platform.site;

import java.util.Optional;
import java.util.Set;

/** A feature's previews of links. Each bean of this type is asked about the pages that it names. */
public interface Previewer {
  Set<String> pages();

  /**
   * It may block. It changes nothing, and shows no more than the link opens to a stranger. Where it
   * gives nothing or throws a refusal, the page is sent without a preview.
   */
  Optional<Preview> preview(Link link);
}
