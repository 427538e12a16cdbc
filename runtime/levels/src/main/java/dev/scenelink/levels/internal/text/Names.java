package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.internal.platform.Platform;
import dev.scenelink.runtime.internal.place.Nearest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares the names that people type. */
public final class Names {
  /** A large level may have many broken links, and each looks for a likely name. */
  private static final int COMPARED_NAMES = 500;

  private static final int LISTED = 10;

  private Names() {}

  /** A form that is the same whatever the case, and however accents are encoded. */
  public static String fold(String name) {
    return composed(name).toLowerCase(Locale.ROOT);
  }

  /** A form that is the same however accents are encoded, which differs on a Mac. */
  public static String composed(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80) {
        return Platform.composed(name);
      }
    }
    return name;
  }

  /** Whether this is a whole number that is not negative. */
  public static boolean isNumber(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** A sentence with a space before it that suggests a name, or nothing if none is like it. */
  public static String hint(String wanted, Collection<String> names) {
    String best = nearest(wanted, names);
    return best == null || !areAlike(fold(wanted), fold(best))
        ? ""
        : " The nearest is \"" + best + "\".";
  }

  /** The name that was probably meant, or null if there are none. */
  public static @Nullable String nearest(String wanted, Collection<String> names) {
    Map<String, String> byFolded = new LinkedHashMap<>();
    names.stream().limit(COMPARED_NAMES).forEach(name -> byFolded.putIfAbsent(fold(name), name));
    return byFolded.get(Nearest.of(fold(wanted), byFolded.keySet()));
  }

  /** The first thing with exactly this name, or else the first with it in any case, or null. */
  public static <T> @Nullable T find(
      String name, Collection<T> things, Function<T, String> nameOf) {
    T found = null;
    for (T thing : things) {
      if (nameOf.apply(thing).equals(name)) {
        return thing;
      } else if (found == null && fold(nameOf.apply(thing)).equals(fold(name))) {
        found = thing;
      }
    }
    return found;
  }

  /** Whether two names are at least half the same. */
  public static boolean areAlike(String a, String b) {
    return Nearest.editDistance(a, b) * 2 <= Math.max(a.length(), b.length());
  }

  /** The first few things, and a count of the rest. */
  public static <T> String list(List<T> things, Function<T, String> words) {
    List<String> shown = new ArrayList<>();
    things.subList(0, Math.min(things.size(), LISTED)).forEach(it -> shown.add(words.apply(it)));
    int rest = things.size() - shown.size();
    return String.join(", ", shown) + (rest > 0 ? " and " + rest + " more" : "");
  }
}
