package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.LiveScene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A whole engine whose files are lists in memory, with a manager of its own. */
final class Toy {
  /** A thing as it is written. References within the room are by name. */
  record Saved(Thing prototype, String name, String link, List<String> list, String record) {}

  final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  final Rooms scenes = new Rooms();
  final List<LinkProblem> problems = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final Map<String, List<Saved>> disk;
  final List<String> writes = new ArrayList<>();
  final List<Thing> handles = new ArrayList<>();
  boolean storesReferences = true;

  /** Whether it reports a new thing at once, or only when it is asked to catch up. */
  boolean announces = true;

  Consumer<Object> catchUp = object -> {};
  int writesBeforeCrash = Integer.MAX_VALUE;

  Toy() {
    this(new HashMap<>());
  }

  Toy(Map<String, List<Saved>> disk) {
    this.disk = disk;
    manager.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            problems.add(problem);
          }

          @Override
          public void warn(String message) {
            warnings.add(message);
          }
        });
  }

  /** The next run of the game. */
  Toy restart() {
    return new Toy(disk);
  }

  Room create(String id) {
    Room room = new Room(id);
    scenes.load(room);
    return room;
  }

  Room load(String id) {
    Room room = read(id);
    scenes.load(room);
    return room;
  }

  Room read(String id) {
    Room room = new Room(id);
    List<LinkRecord> records = new ArrayList<>();
    disk.get(id).forEach(saved -> room.add(saved.name(), saved.prototype().blank()));
    for (int i = 0; i < room.things.size(); i++) {
      Saved saved = disk.get(id).get(i);
      Thing thing = room.things.get(i);
      thing.link = saved.link() == null ? null : room.get(saved.link());
      saved.list().forEach(name -> thing.list.add(name == null ? null : room.get(name)));
      if (saved.record() != null) {
        records.add(LinkRecord.fromText(thing, saved.record()));
      }
    }
    room.records = records;
    room.markRead();
    return room;
  }

  List<Room> save(Room... rooms) {
    try {
      return scenes.save(List.of(rooms), storesReferences, this::write);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The links in a thing's saved record. */
  List<SavedLink> savedLinks(String room, String name) {
    Room read = read(room);
    return read.records.stream()
        .filter(record -> record.object() == read.get(name))
        .flatMap(record -> record.links().stream())
        .toList();
  }

  List<Cause> causes() {
    return problems.stream().map(LinkProblem::cause).toList();
  }

  List<Cause> unresolvedCauses() {
    return manager.unresolved().stream().map(LinkProblem::cause).toList();
  }

  private void write(Room room, SaveGuard guard) throws IOException {
    if (writesBeforeCrash-- <= 0) {
      throw new IOException("The disk is full");
    }
    IdentityHashMap<Object, String> texts = new IdentityHashMap<>();
    room.records.forEach(record -> texts.put(record.object(), record.toText()));
    List<Saved> file = new ArrayList<>();
    for (Thing thing : room.things) {
      guard.check(thing, "unannotated", thing.unannotated);
      guard.check(thing, "link", thing.link);
      List<String> list = new ArrayList<>();
      for (Thing element : thing.list) {
        guard.check(thing, "list", element);
        list.add(nameIn(room, element));
      }
      file.add(
          new Saved(thing.blank(), thing.name, nameIn(room, thing.link), list, texts.get(thing)));
    }
    disk.put(room.id, file);
    writes.add(room.id);
  }

  private static String nameIn(Room room, Thing thing) {
    return thing == null || thing.room != room ? null : thing.name;
  }

  /** The adapter, with what a test's game calls on it. */
  final class Rooms extends Shelves<Room> implements Handles {
    Rooms() {
      super(manager, object -> object instanceof Thing thing ? thing.room : null);
    }

    @Override
    public LiveScene open(Room room, SceneInstance instance) {
      room.announcer =
          thing -> {
            if (announces && links.memberOf(thing) == null) {
              super.catchUp(thing);
            }
          };
      return super.open(room, instance);
    }

    /** Reports the things that have been taken out of their rooms. */
    void destroyed(List<Thing> things) {
      manager.batch(() -> things.forEach(super::catchUp));
    }

    void setEnabled(Thing thing, boolean enabled) {
      manager.batch(() -> links.memberOf(thing).setEnabled(enabled));
    }

    void released(List<Thing> things) {
      manager.batch(() -> things.forEach(thing -> links.memberOf(thing).release()));
    }

    void moved(Room to, List<Thing> things) {
      manager.batch(() -> things.forEach(thing -> links.memberOf(thing).moveTo(modelOf(to))));
    }

    @Override
    public void catchUp(Object object) {
      catchUp.accept(object);
      super.catchUp(object);
    }

    @Override
    public int handleOf(Object object) {
      if (!handles.contains((Thing) object)) {
        handles.add((Thing) object);
      }
      return handles.indexOf((Thing) object);
    }

    @Override
    public Object objectOf(int handle) {
      return handle < handles.size() ? handles.get(handle) : null;
    }
  }
}
