package game;

import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.CrossSceneReferenceResolver;
import dev.scenelink.runtime.LinkId;

public final class Main {
  public static void main(String[] args) {
    Lever lever = new Lever();
    Door door = new Door();
    CrossSceneReferenceManager links = CrossSceneReferenceManager.getInstance();
    LinkId id = LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");
    CrossSceneReferenceResolver resolver = new CrossSceneReferenceResolver("hub");
    resolver.add(lever, "door", "dungeon", id);
    CrossSceneReferenceLocator locator = new CrossSceneReferenceLocator("dungeon");
    locator.add(id, door);

    links.register(resolver);
    links.register(locator);

    links.assertAllResolved();
    if (lever.door != door) {
      throw new AssertionError("The lever has no door");
    }
    System.out.println("Linked on Java " + System.getProperty("java.specification.version"));
  }
}
