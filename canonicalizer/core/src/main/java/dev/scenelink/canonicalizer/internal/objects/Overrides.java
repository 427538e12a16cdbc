package dev.scenelink.canonicalizer.internal.objects;

import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values in which a prefab instance differs from its prefab. */
public final class Overrides {
  public static final String LIST = "m_Modifications";

  private Overrides() {}

  public static List<Value> of(Value body) {
    Value modification = body.field("m_Modification");
    return Value.childrenOf(modification == null ? null : modification.field(LIST));
  }

  public static String path(Value override) {
    return override.string("propertyPath");
  }

  public static long target(Value override) {
    Value target = override.field("target");
    return target == null ? 0 : target.hash();
  }

  /** Returns the target's ID in its prefab, by which Unity sorts the overrides. */
  public static long targetId(Value override) {
    Value target = override.field("target");
    try {
      return target == null ? 0 : Long.parseLong(target.string("fileID"));
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  /**
   * Returns the override of a property for the instance's root. Only the prefab says which object
   * that is, but Unity always overrides the root's whole position and rotation.
   */
  public static @Nullable Value ofRoot(Value body, String property) {
    return ofRoot(of(body), property);
  }

  public static @Nullable Value ofRoot(List<Value> overrides, String property) {
    Set<Long> placed = new HashSet<>();
    for (Value override : overrides) {
      if (path(override).equals("m_LocalRotation.w")) {
        placed.add(target(override));
      }
    }
    Value first = null;
    for (Value override : overrides) {
      if (path(override).equals(property)) {
        if (placed.contains(target(override))) {
          return override;
        }
        first = first == null ? override : first;
      }
    }
    return first;
  }
}
