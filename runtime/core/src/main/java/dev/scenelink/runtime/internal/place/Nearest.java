package dev.scenelink.runtime.internal.place;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Suggests the name that was probably meant. */
public final class Nearest {
  /** Routes are any text, and comparing two costs the product of their lengths. */
  private static final int COMPARED_LENGTH = 100;

  private Nearest() {}

  /** A sentence with a space before it, or nothing if there are no names. */
  public static String hint(String wanted, Collection<String> names) {
    String best = of(wanted, names);
    return best == null ? "" : " The nearest is \"" + best + "\".";
  }

  /** The name that takes the fewest edits to become the wanted one, or null if there are none. */
  public static @Nullable String of(String wanted, Collection<String> names) {
    String best = null;
    int least = Integer.MAX_VALUE;
    for (String name : names) {
      int distance = editDistance(wanted, name);
      if (distance < least) {
        least = distance;
        best = name;
      }
    }
    return best;
  }

  /** How many characters must be added, removed or replaced to make one name the other. */
  public static int editDistance(String a, String b) {
    int[] costs = new int[Math.min(b.length(), COMPARED_LENGTH) + 1];
    for (int j = 0; j < costs.length; j++) {
      costs[j] = j;
    }
    for (int i = 0; i < Math.min(a.length(), COMPARED_LENGTH); i++) {
      int diagonal = costs[0]++;
      for (int j = 1; j < costs.length; j++) {
        int replace = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        diagonal = costs[j];
        costs[j] = Math.min(replace, Math.min(costs[j], costs[j - 1]) + 1);
      }
    }
    return costs[costs.length - 1];
  }
}
