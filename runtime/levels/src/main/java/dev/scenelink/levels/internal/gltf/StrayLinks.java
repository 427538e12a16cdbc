package dev.scenelink.levels.internal.gltf;

import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Target;
import dev.scenelink.levels.internal.text.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds links that were typed into the wrong one of Blender's many panels of custom properties, and
 * gives them to the object as broken links, so that they are reported.
 */
final class StrayLinks {
  private static final String LIGHTS = "KHR_lights_punctual";

  /** Many objects may share one mesh, and the first few reports say enough. */
  private static final int MOST_OF_ONE_OWNER = 10;

  private final Linker linker;
  private final List<Json> meshes;
  private final List<Json> cameras;
  private final List<Json> lights;
  private final Map<Json, List<String>> linkProperties = new HashMap<>();

  StrayLinks(Json gltf, Linker linker) {
    this.linker = linker;
    this.meshes = gltf.objects("meshes");
    this.cameras = gltf.objects("cameras");
    Json extension = lightsOf(gltf);
    this.lights = extension == null ? Collections.emptyList() : extension.objects("lights");
  }

  private static @Nullable Json lightsOf(Json owner) {
    Json extensions = owner.object("extensions");
    return extensions == null ? null : extensions.object(LIGHTS);
  }

  /** Adds the links of a node's mesh, camera or light. */
  void addOfData(Node node, Item item) {
    addOfData(node.json, "mesh", meshes, item);
    addOfData(node.json, "camera", cameras, item);
    addOfData(lightsOf(node.json), "light", lights, item);
  }

  private void addOfData(@Nullable Json user, String kind, List<Json> all, Item item) {
    double index = user == null ? -1 : user.number(kind, -1);
    if (index >= 0 && index < all.size()) {
      add(all.get((int) index), "the " + kind, "Move it to the Object tab.", item);
    }
  }

  void addOfBone(Node bone, Item armature) {
    add(
        bone.json,
        "the bone \"" + bone.name + "\"",
        "Move it to an empty that is parented to the bone.",
        armature);
  }

  private void add(Json owner, String what, String fix, Item item) {
    for (String name : linkProperties.computeIfAbsent(owner, this::linkPropertiesOf)) {
      if (!item.has(name)) {
        String why = "It is a property of " + what + ", and only objects hold links. " + fix;
        item.add(new Reference(name, -1, item.line(), Target.broken(item.level().id(), "", why)));
      }
    }
  }

  private List<String> linkPropertiesOf(Json owner) {
    List<String> names = new ArrayList<>(0);
    GltfLevel.extrasOf(owner)
        .forEach(
            (name, value) -> {
              if (names.size() < MOST_OF_ONE_OWNER && linker.hasLink(value)) {
                names.add(name);
              }
            });
    return names;
  }
}
