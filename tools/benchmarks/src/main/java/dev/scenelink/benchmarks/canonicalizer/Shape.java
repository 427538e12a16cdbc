package dev.scenelink.benchmarks.canonicalizer;

import dev.scenelink.benchmarks.canonicalizer.UnityScene.Node;
import java.util.ArrayList;
import java.util.List;

/** The kinds of generated scene. */
public enum Shape {
  /** A tree of objects with a script each, and a prefab instance under every fourth. */
  LEVEL,
  WIDE_HIERARCHY,
  COMPONENTS_ON_ONE_OBJECT,
  IDENTICAL_OWNERLESS_DOCUMENTS,
  OBJECTS_ADDED_UNDER_ONE_INSTANCE,
  DEPTH_OF_1000;

  byte[] scene(int size) {
    UnityScene scene = new UnityScene();
    Node top =
        this == OBJECTS_ADDED_UNDER_ONE_INSTANCE ? scene.addInstance(scene.root) : scene.root;
    List<Node> nodes = new ArrayList<>(List.of(top));
    for (int i = 0; i < size; i++) {
      switch (this) {
        case LEVEL -> {
          Node object = scene.addObject(nodes.get(i / 8));
          nodes.add(object);
          scene.addScript(object);
          if (i % 4 == 0) {
            scene.addInstance(object);
          }
        }
        case WIDE_HIERARCHY, OBJECTS_ADDED_UNDER_ONE_INSTANCE -> scene.addObject(top);
        case COMPONENTS_ON_ONE_OBJECT -> scene.addScript(top);
        case IDENTICAL_OWNERLESS_DOCUMENTS -> scene.addMesh();
        case DEPTH_OF_1000 -> nodes.add(scene.addObject(i % 1000 == 0 ? top : nodes.get(i)));
      }
    }
    return scene.bytes();
  }
}
