package dev.scenelink.runtime.play;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.runtime.Shelves;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** One run of a game whose files are values in memory. */
final class Game {
  /** The ways in which engines differ. */
  record Kind(
      boolean linksWithinScenes,
      boolean hasListener,
      boolean derivesIds,
      boolean hasLastingIds,
      boolean keepsProgress) {}

  /** An actor as it is written. Its references within the scene are by name. */
  record Written(String name, List<String> references, String record) {}

  record File(List<Written> actors, List<String> notes) {}

  final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  final Shelves<Stage> links =
      new Shelves<>(manager, object -> object instanceof Actor actor ? actor.stage : null);
  final List<LinkProblem> problems = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final Tripwire wire = new Tripwire();
  final Map<String, File> disk;
  final Kind kind;

  /** The writes and replacements of files that succeed before one fails. */
  int stepsBeforeCrash = Integer.MAX_VALUE;

  Game(Kind kind, Map<String, File> disk) {
    this.kind = kind;
    this.disk = disk;
    manager.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            problems.add(problem);
            wire.touch();
          }

          @Override
          public void warn(String message) {
            warnings.add(message);
          }
        });
    // With a listener, an unloading scene's own links are all cleared in one frame.
    if (kind.hasListener) {
      manager.addListener(
          new LinkListener() {
            @Override
            public void linked(LinkEvent event) {
              wire.touch();
            }

            @Override
            public void unlinked(LinkEvent event) {
              wire.touch();
            }
          });
    }
    if (kind.derivesIds) {
      links.links.useDerivedIds();
      links.names = object -> "Actor"; // So that all derived IDs compete.
    }
    if (kind.hasLastingIds) {
      links.origins = object -> Origin.of(lastingId(object.toString()));
    }
    if (kind.keepsProgress) {
      links.keepsProgress = true;
      links.links.addFinder(
          id -> links.links.sourceOf(() -> links.open(read(id), null), Game::take));
    }
  }

  Stage read(String id) {
    Stage stage = new Stage(id);
    File file = disk.get(id);
    stage.records = make(stage, file.actors);
    stage.notes = file.notes.stream().map(ForwardingNote::fromText).toList();
    stage.markRead();
    return stage;
  }

  private static void take(Member member) {
    if (member.scene().front() instanceof Stage stage) {
      stage.add((Actor) member.object());
    }
  }

  Stage load(String id) {
    Stage stage = read(id);
    links.load(stage);
    return stage;
  }

  void destroy(Actor actor) {
    Stage stage = actor.stage;
    stage.remove(actor);
    links.catchUp(actor);
  }

  void move(Actor actor, Stage to) {
    Stage from = actor.stage;
    from.remove(actor);
    to.add(actor);
    links.catchUp(actor);
  }

  void save(Collection<Stage> stages) {
    List<Map.Entry<String, File>> staged = new ArrayList<>();
    try {
      links.save(
          List.copyOf(stages),
          !kind.linksWithinScenes,
          new SceneWriter<>() {
            @Override
            public void write(Stage stage, SaveGuard guard) throws IOException {
              step();
              staged.add(Map.entry(stage.id, serialize(stage, guard)));
            }

            @Override
            public void commit() throws IOException {
              for (Map.Entry<String, File> file : staged) {
                step();
                disk.put(file.getKey(), file.getValue());
              }
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void step() throws IOException {
    if (stepsBeforeCrash-- <= 0) {
      throw new IOException("The power is off");
    }
  }

  private static File serialize(Stage stage, SaveGuard guard) {
    IdentityHashMap<Object, String> records = new IdentityHashMap<>();
    stage.records.forEach(record -> records.put(record.object(), record.toText()));
    List<Written> actors = new ArrayList<>();
    for (Actor actor : stage.actors) {
      List<String> references = new ArrayList<>();
      for (int cell = 0; cell < Actor.KEYS.size(); cell++) {
        Actor value = actor.peek(cell);
        guard.check(actor, Actor.KEYS.get(cell), value);
        references.add(value == null || value.stage != stage ? null : value.name);
      }
      actors.add(new Written(actor.name, references, records.get(actor)));
    }
    return new File(actors, stage.notes.stream().map(ForwardingNote::toText).toList());
  }

  private List<LinkRecord> make(Stage stage, List<Written> actors) {
    List<LinkRecord> records = new ArrayList<>();
    actors.forEach(written -> stage.add(new Actor(written.name, wire)));
    for (Written written : actors) {
      Actor actor = stage.get(written.name);
      for (int cell = 0; cell < written.references.size(); cell++) {
        actor.poke(cell, stage.get(written.references.get(cell)));
      }
      if (written.record != null) {
        records.add(LinkRecord.fromText(actor, written.record));
      }
    }
    return records;
  }

  static LinkId lastingId(String name) {
    return LinkId.derive("actors", name);
  }
}
