package game;

import dev.scenelink.consumers.Expect;
import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.CrossSceneReferenceResolver;
import dev.scenelink.runtime.LinkId;

public final class Main {
  public static void main(String[] args) {
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Lever lever = new Lever();
    Expect.link(links, lever, "door", new Door(), () -> lever.door);
    Expect.link(links, lever, "row[1]", new Door(), () -> lever.row[1]);
    Expect.link(links, lever, "list[1]", new Door(), () -> lever.list.get(1));

    LinkId id = LinkId.random();
    CrossSceneReferenceResolver hub = new CrossSceneReferenceResolver("hub");
    hub.add(lever, "door", "dungeon", id);
    CrossSceneReferenceLocator dungeon = new CrossSceneReferenceLocator("dungeon");
    dungeon.add(id, "not a door");
    links.register(hub);
    links.register(dungeon);
    Expect.that(
        lever.door == null && links.unresolved().size() == 1,
        "a value of the wrong type is kept out");
  }
}
