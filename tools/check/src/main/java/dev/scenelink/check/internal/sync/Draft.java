package dev.scenelink.check.internal.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.check.internal.classes.GameClasses.Field;
import dev.scenelink.check.internal.classes.GameClasses.Kind;
import dev.scenelink.check.internal.classes.JsonEdits;
import dev.scenelink.check.internal.classes.Node;
import dev.scenelink.io.AtomicFiles;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One project file, and what would bring it into step with the classes. */
public final class Draft {
  public final Path file;

  /** The definitions that are missing or differ, such as {@code Door.locked}. */
  public final List<String> behind = new ArrayList<>();

  /** A sentence for each thing that this editor cannot be given, or that changes the levels. */
  public final List<String> notes = new ArrayList<>();

  final Node root;
  final JsonEdits edits;

  private final String text;
  private final boolean isNew;

  private Draft(Path file, String text, boolean isNew) throws IOException {
    this.file = file;
    this.text = text;
    this.isNew = isNew;
    this.root = Node.parse(file.toString(), text, Set.of("levels", "worlds"));
    this.edits = new JsonEdits(text);
  }

  static Draft read(Path file) throws IOException {
    try {
      return new Draft(file, Files.readString(file), false);
    } catch (CharacterCodingException e) {
      throw new LevelException(
          file.toString(), 0, "This file is not UTF-8. Save it again from the editor.", e);
    }
  }

  static Draft create(Path file, String text) throws IOException {
    return new Draft(file, text, true);
  }

  void leaveOut(String name, String why) {
    notes.add(name + " is left out, since " + why + ".");
  }

  /** The definition that has a name: exactly, or else ignoring case. */
  static @Nullable Node named(List<Node> definitions, String key, String name) {
    return Names.find(name, definitions, it -> it.text(key));
  }

  /** The definition that has a field's present name, or else a former one. */
  static @Nullable Node named(List<Node> definitions, String key, Field field) {
    for (String name : field.names()) {
      Node found = named(definitions, key, name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** A field's default as a designer would type it, or null if no text gives that value. */
  static @Nullable String typed(Field field) {
    if (!(field.initial() instanceof List<?> items)) {
      return field.initial() == null ? "" : field.initial().toString();
    }
    List<String> texts = items.stream().map(String::valueOf).toList();
    boolean readsBack =
        field.kind() != Kind.CLASS
            && field.kind() != Kind.POINT
            && items.stream().allMatch(item -> item != null)
            && texts.stream()
                .allMatch(it -> !it.isEmpty() && !it.contains(",") && it.equals(it.trim()));
    return readsBack ? String.join(", ", texts) : null;
  }

  /** Whether both editors' numbers, which have 32 bits, can hold a field's default. */
  static boolean hasSmallDefault(Field field) {
    return !(field.initial() instanceof Number it) || it.longValue() == it.intValue();
  }

  /** Writes all of the files. If one cannot be written, the others are put back. */
  public static void writeAll(List<Draft> drafts) throws IOException {
    for (Draft draft : drafts) {
      if (!draft.isNew && !Files.isWritable(draft.file)) {
        throw new FileSystemException(draft.file.toString(), null, "the file is read-only");
      }
    }
    List<Draft> written = new ArrayList<>();
    try {
      for (Draft draft : drafts) {
        draft.replace(draft.text, draft.edits.result());
        written.add(draft);
      }
    } catch (IOException failure) {
      for (Draft draft : written) {
        try {
          draft.replace(draft.edits.result(), draft.text);
        } catch (IOException e) {
          failure.addSuppressed(e);
        }
      }
      throw failure;
    }
  }

  private void replace(String old, String now) throws IOException {
    if (isNew && !Files.exists(file)) {
      AtomicFiles.write(file, now.getBytes(UTF_8));
    } else {
      AtomicFiles.rewrite(file, old.getBytes(UTF_8), now.getBytes(UTF_8));
    }
  }
}
