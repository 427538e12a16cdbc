package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a settings file says of one level's old names, and of those of its objects. */
public final class Renamed {
  /** The path of the settings file. */
  public final String notedIn;

  /** The level's path. */
  public final String path;

  /** Its earlier paths, the oldest first. After a rename back, that one is also the present one. */
  public final List<String> oldPaths = new ArrayList<>();

  /** The earlier names of its objects, the oldest first, by their present names. */
  public final Map<String, List<String>> objects = new LinkedHashMap<>();

  /** The path that the file had when a rename began which has not been finished. */
  public @Nullable String leaving;

  Renamed(String notedIn, String path) {
    this.notedIn = notedIn;
    this.path = path;
  }

  /** The path that the level's id comes from. */
  public String firstPath() {
    return oldPaths.isEmpty() ? path : oldPaths.get(0);
  }

  /** The earlier paths, and then the present one. */
  public List<String> allPaths() {
    List<String> paths = new ArrayList<>(oldPaths);
    paths.add(path);
    return paths;
  }

  /** Adds to what is known of an object's earlier names. */
  void addOldNames(String object, List<String> old) {
    Set<String> names = new LinkedHashSet<>(objects.getOrDefault(object, old));
    names.addAll(old);
    objects.put(object, new ArrayList<>(names));
  }

  /** Lets links call one of the level's objects by the names that it had. */
  void giveOldNames(Item object) {
    List<String> old = objects.isEmpty() ? null : objects.get(Content.key(object.name));
    if (old != null && !old.isEmpty()) {
      Set<String> names = new LinkedHashSet<>(old);
      names.add(Content.key(object.name));
      object.linkNames = new ArrayList<>(names);
      object.firstName = old.get(0);
    }
  }

  /** Whether a file at one of the level's paths would be the level's own. */
  public boolean mayBeAt(String file) {
    String folded = Names.fold(file);
    return folded.equals(Names.fold(path))
        || (leaving != null && folded.equals(Names.fold(leaving)));
  }
}
