package dev.omok.server.study;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.core.format.GameTree;
import dev.omok.server.platform.site.Link;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Previewer;
import dev.omok.server.platform.site.Texts;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Previews of studies. An exercise shows where it starts, whatever move its link names. */
@Singleton
final class StudyPreviews implements Previewer {
  private static final int KEPT = 100;

  /** All that a preview depends on, so that a class that opens one library has it read once. */
  private record Key(Study study, Optional<String> path, Optional<Integer> ply, Texts texts) {}

  private final StudyStore store;
  private final Cache<Key, Preview> previews = Caffeine.newBuilder().maximumSize(KEPT).build();

  StudyPreviews(StudyStore store) {
    this.store = store;
  }

  @Override
  public Set<String> pages() {
    return Set.of("analysis");
  }

  @Override
  public Optional<Preview> preview(Link link) {
    return link.parameter("study")
        .map(
            id ->
                new Key(store.heading(id).join(), link.parameter("path"), link.ply(), link.texts()))
        .map(key -> previews.get(key, this::preview));
  }

  private Preview preview(Key key) {
    Study.Whole whole = store.load(key.study().id()).join();
    Study study = whole.study();
    Texts texts = key.texts();
    GameTree tree = Study.entry(whole.sgf()).asTree();
    Exercise exercise = study.exercise();
    String owner = texts.name(study.owner().name());
    Scene scene;
    String author;
    if (exercise == null) {
      scene =
          key.path()
              .map(path -> Scene.along(tree, path))
              .or(() -> key.ply().map(ply -> Scene.atPly(tree, ply)))
              .orElseGet(() -> Scene.opening(tree));
      author = texts.get("preview.study", Map.of("name", owner));
    } else {
      scene = Scene.atPly(tree, exercise.ply());
      String color = texts.get("color." + exercise.color().id());
      author = texts.get("preview.exercise", Map.of("name", owner, "color", color));
    }
    String about = scene.comment().isBlank() ? scene.sequence().terms(texts) : scene.comment();
    return new Preview(study.name(), Preview.facts(author, about), scene.sequence().cardPath());
  }
}
