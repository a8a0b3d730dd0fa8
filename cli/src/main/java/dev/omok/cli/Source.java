package dev.omok.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file named on the command line or found in a folder, or standard input.
 *
 * @param folder the folder on the command line that it was found in, if it was
 */
record Source(String name, @Nullable Path folder) {
  static final String STANDARD_INPUT = "-";

  /** In a folder, other files are pictures, notes and the like. */
  private static final Pattern READABLE =
      Pattern.compile(
          "(?i)[^.]*|.*\\.(txt|in|csv|tsv|json|jsonl|ndjson|sgf|psq|pgn|lib|rif|pos|sav)");

  Source(String name) {
    this(name, null);
  }

  boolean isFolder() {
    return !name.equals(STANDARD_INPUT) && Files.isDirectory(path());
  }

  /** Where this file goes in another folder, with another ending. Subfolders are kept. */
  Path movedTo(Path target, String extension) {
    Path inside = folder == null ? path().getFileName() : folder.relativize(path());
    String stem =
        name.equals(STANDARD_INPUT)
            ? "input"
            : inside.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*+$", "");
    return target.resolve(inside).resolveSibling(stem + "." + extension);
  }

  /**
   * The file itself, or a folder's files at any depth in the order of their names.
   *
   * @param skipped told of each file in a folder that is left out, other than hidden ones
   */
  List<Source> expand(Consumer<Path> skipped) throws IOException {
    if (!isFolder()) {
      return List.of(this);
    }
    List<Source> files = new ArrayList<>();
    try (Stream<Path> all = Files.walk(path(), FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : all.filter(Files::isRegularFile).filter(this::isVisible).sorted().toList()) {
        if (READABLE.matcher(file.getFileName().toString()).matches()) {
          files.add(new Source(file.toString(), path()));
        } else {
          skipped.accept(file);
        }
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return files;
  }

  InputStream open(Terminal terminal) throws IOException {
    if (name.equals(STANDARD_INPUT)) {
      return terminal.in();
    }
    if (Files.isDirectory(path())) {
      throw new IOException("this is a folder");
    }
    if (!Files.isReadable(path())) {
      throw Files.exists(path()) ? new AccessDeniedException(name) : new NoSuchFileException(name);
    }
    // Unlike a channel, this can tell how much a pipe holds.
    return new FileInputStream(name);
  }

  /** Why a file could not be read, in words. */
  static String explain(IOException e) {
    if (e instanceof FileAlreadyExistsException taken) {
      return taken.getFile() + " exists already, and was left as it is";
    }
    if (e instanceof NoSuchFileException) {
      return "there is no such file";
    }
    return e instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(e.getMessage());
  }

  private boolean isVisible(Path file) {
    for (Path part : path().relativize(file)) {
      if (part.toString().startsWith(".")) {
        return false;
      }
    }
    return true;
  }

  private Path path() {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      // No such file can exist, and that is what the caller will find.
      return Path.of(name.replaceAll("[^\\w./]", "_"), "-");
    }
  }
}
