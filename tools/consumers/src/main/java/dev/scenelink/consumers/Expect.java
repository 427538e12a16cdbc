package dev.scenelink.consumers;

import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.CrossSceneReferenceResolver;
import dev.scenelink.runtime.LinkId;
import java.util.function.Supplier;

/** Assertions that need no test library, so that they run wherever the runtime does. */
public final class Expect {
  private Expect() {}

  /** Fails unless the field holds the target while, and only while, the target's scene is there. */
  public static void link(
      CrossSceneReferenceManager links,
      Object holder,
      String field,
      Object target,
      Supplier<?> value) {
    LinkId id = LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");
    CrossSceneReferenceResolver hub = new CrossSceneReferenceResolver("hub");
    hub.add(holder, field, "dungeon", id);
    CrossSceneReferenceLocator dungeon = new CrossSceneReferenceLocator("dungeon");
    dungeon.add(id, target);

    links.register(hub);
    links.register(dungeon);
    links.assertAllResolved();
    that(value.get() == target, field + " holds its target");
    links.unregister(dungeon);
    that(value.get() == null, field + " is cleared");
    links.unregister(hub);
  }

  /** Fails unless the claim holds, and prints it if it does. */
  public static void that(boolean holds, String claim) {
    if (!holds) {
      throw new AssertionError("Not so: " + claim);
    }
    System.out.println(claim);
  }
}
