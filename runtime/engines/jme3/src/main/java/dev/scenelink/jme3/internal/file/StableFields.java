package dev.scenelink.jme3.internal.file;

import com.jme3.anim.Joint;
import com.jme3.effect.ParticleEmitter;
import com.jme3.export.Savable;
import com.jme3.material.MatParamOverride;
import com.jme3.renderer.Camera;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.UserData;
import com.jme3.util.IntMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of a save what would make an unchanged scene give other bytes: caches that the engine
 * fills as it runs, and orders that depend on a map's history. It never changes the live objects.
 */
@SuppressWarnings("deprecation") // Games still have models with the older Bone.
final class StableFields {
  private static final List<String> CAMERA_CACHES =
      Arrays.asList("coeffLeft", "coeffRight", "coeffBottom", "coeffTop");

  private StableFields() {}

  /** Whether the engine computes this field again when a file lacks it. */
  static boolean isCache(Savable owner, String field) {
    return (owner instanceof Spatial && field.equals("world_bound"))
        || (owner instanceof ParticleEmitter && field.equals("mesh"))
        || (owner instanceof Camera && CAMERA_CACHES.contains(field))
        || (isPose(owner) && (field.startsWith("value") || field.equals("enabled")))
        || (owner instanceof Mesh && field.equals("collisionTree"));
  }

  /** A value that loads as {@code value} does, and is written in the same way every time. */
  static @Nullable Object stable(Savable owner, String field, @Nullable Object value) {
    if (value instanceof IntMap && !(value instanceof Savable)) {
      return refilledInOrder((IntMap<?>) value);
    } else if (value instanceof Map && !(value instanceof Savable)) {
      return sorted((Map<?, ?>) value);
    } else if (value instanceof ArrayList && field.equals("children") && isBone(owner)) {
      // The engine reads these children from last to first.
      List<?> reversed = new ArrayList<>((List<?>) value);
      Collections.reverse(reversed);
      return reversed;
    } else if (value instanceof ArrayList
        && field.equals("overrides")
        && owner instanceof Spatial) {
      // A skinning control moves its overrides to the end when it is read.
      List<?> poseLast = new ArrayList<>((List<?>) value);
      poseLast.sort(Comparator.comparing(StableFields::isPose));
      return poseLast;
    }
    return value;
  }

  private static boolean isBone(Savable owner) {
    return owner instanceof Joint || owner instanceof com.jme3.animation.Bone;
  }

  /** A skinning control sets these overrides as it renders. */
  private static boolean isPose(Object override) {
    String name =
        override instanceof MatParamOverride ? ((MatParamOverride) override).getName() : "";
    return "NumberOfBones".equals(name) || "BoneMatrices".equals(name);
  }

  private static IntMap<Object> refilledInOrder(IntMap<?> map) {
    Map<Integer, Object> sorted = new TreeMap<>();
    map.forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    IntMap<Object> refilled = new IntMap<>();
    sorted.forEach(refilled::put);
    return refilled;
  }

  /** The engine reads every map into a {@code HashMap}, so no order is lost by sorting one. */
  private static Map<?, ?> sorted(Map<?, ?> map) {
    List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
    if (map.keySet().stream().allMatch(key -> key instanceof String || key instanceof Number)) {
      entries.sort(Comparator.comparing(entry -> entry.getKey().toString()));
    }
    Map<Object, Object> sorted = new LinkedHashMap<>();
    entries.forEach(entry -> sorted.put(entry.getKey(), withSortedMaps(entry.getValue())));
    return sorted;
  }

  /** User data writes the maps in it entry by entry, where no exporter sees them as maps. */
  private static @Nullable Object withSortedMaps(@Nullable Object value) {
    if (value instanceof UserData) {
      Object content = ((UserData) value).getValue();
      Object sorted = withSortedMaps(content);
      return sorted == content ? value : new UserData(UserData.getObjectType(sorted), sorted);
    } else if (value instanceof Savable) {
      return value;
    } else if (value instanceof Map) {
      return sorted((Map<?, ?>) value);
    } else if (value instanceof List) {
      List<@Nullable Object> copy = new ArrayList<>((List<?>) value);
      copy.replaceAll(StableFields::withSortedMaps);
      return copy;
    } else if (value instanceof Object[]) {
      return Arrays.stream((Object[]) value).map(StableFields::withSortedMaps).toArray();
    }
    return value;
  }
}
