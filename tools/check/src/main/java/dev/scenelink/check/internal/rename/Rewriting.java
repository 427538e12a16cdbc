package dev.scenelink.check.internal.rename;

import dev.scenelink.check.internal.rename.Document.Splice;
import dev.scenelink.check.internal.rename.Document.Value;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Puts new names into the values that links were read from. A value in a template, a tile or a
 * class changes only if all that inherit it need the same change. What stays follows the old name.
 */
final class Rewriting {
  private static final Set<String> INHERITED =
      Set.of("tx", "tj", "tsx", "tsj", "json", "xml", "tiled-project");

  /** A value is known by its name and its text. */
  private record Key(String name, String text) {
    /** A link's name does not say which of its dots are those of a class's members. */
    static Key of(String name, String text) {
      return new Key(name.substring(name.lastIndexOf('.') + 1), text);
    }
  }

  private record Use(String owner, Key key) {}

  /** The names of the {@code file} members of the projects' classes. */
  final Set<String> fileMembers = new HashSet<>();

  private final Drafts drafts;

  /** By map. A use that needs no change has an empty set. */
  private final Map<String, Map<Use, SortedSet<Splice>>> uses = new TreeMap<>();

  private final Set<Key> changing = new HashSet<>();

  Rewriting(Drafts drafts) {
    this.drafts = drafts;
  }

  /** Notes a part of a link, and the text that it should have, if that is another. */
  void add(Mention link, Written part, @Nullable String text) {
    String name = Document.OWN_NAME;
    for (Object step : part.path) {
      name = step instanceof String member ? member : name;
    }
    Key key = Key.of(name, part.text);
    SortedSet<Splice> splices =
        uses.computeIfAbsent(link.file(), file -> new HashMap<>())
            .computeIfAbsent(
                new Use(link.owner(), key),
                use -> new TreeSet<>(Comparator.comparingInt(Splice::start)));
    if (text != null && !text.equals(part.name())) {
      splices.add(new Splice(part.start, part.end, text));
      changing.add(key);
    }
  }

  /**
   * Changes the drafts of the maps, and of the files below a folder that they inherit from.
   *
   * @param paths gives the new text of an editor's own path in a file, or null
   */
  void apply(Path folder, BiFunction<String, String, @Nullable String> paths) throws IOException {
    Map<String, Document> documents = new TreeMap<>();
    Map<Key, Set<List<Splice>>> wishes = new HashMap<>();
    for (Map.Entry<String, Map<Use, SortedSet<Splice>>> map : uses.entrySet()) {
      if (!FilePaths.isGltf(map.getKey())
          && map.getValue().keySet().stream().anyMatch(use -> changing.contains(use.key))) {
        documents.put(map.getKey(), changeOwn(map.getKey(), map.getValue(), wishes));
      }
    }
    for (String file : List.copyOf(drafts.opened)) {
      if (INHERITED.contains(FilePaths.extension(file))
          && !changing.isEmpty()
          && !uses.containsKey(file)
          && Path.of(file).startsWith(folder)) {
        addInherited(file, documents);
      }
    }
    documents.forEach(
        (file, document) -> {
          for (Value value : document.values) {
            Set<List<Splice>> wished = wishes.get(Key.of(value.name(), value.text()));
            String path = value.isPath() ? paths.apply(file, value.text()) : null;
            if (path != null) {
              document.replace(value, path);
            } else if (!value.isPath()
                && value.owner().equals(Document.SHARED)
                && wished != null
                && wished.size() == 1) {
              document.replace(value, wished.iterator().next());
            }
          }
          if (document.changes() > 0) {
            drafts.changed.put(file, document.bytes());
          }
        });
  }

  private Document changeOwn(
      String map, Map<Use, SortedSet<Splice>> wanted, Map<Key, Set<List<Splice>>> wishes)
      throws IOException {
    Document document = Document.of(map, drafts.bytes(map), fileMembers);
    Map<Use, SortedSet<Splice>> inherited = new HashMap<>(wanted);
    for (Value value : document.values) {
      Use use = new Use(value.owner(), Key.of(value.name(), value.text()));
      SortedSet<Splice> splices = wanted.get(use);
      inherited.remove(use);
      if (splices != null && !value.isPath()) {
        document.replace(value, splices);
      }
    }
    inherited.forEach(
        (use, splices) ->
            wishes.computeIfAbsent(use.key, key -> new HashSet<>()).add(List.copyOf(splices)));
    return document;
  }

  private void addInherited(String file, Map<String, Document> documents) throws IOException {
    try {
      documents.put(file, Document.of(file, drafts.bytes(file), fileMembers));
    } catch (LevelException foreign) {
      // The levels were read, so this is some other program's JSON, or a bare list of types.
    }
  }
}
