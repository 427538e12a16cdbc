package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs actions on objects wherever they are. One whose scene is away is made alone, in a scene of
 * its own that no link leads into, and that is unloaded again when the action ends.
 */
public final class Visits {
  /** Forwarding notes can lead in a circle. */
  private static final int MOST_HOPS = 64;

  private final World world;
  private final Linking linking;
  private final Sources sources;

  /** What puts the progress back, for each visit that has ended within those still under way. */
  private final List<Runnable> undo = new ArrayList<>();

  private int depth;

  Visits(World world, Sources sources) {
    this.world = world;
    this.linking = world.linking;
    this.sources = sources;
  }

  public boolean visit(LinkAddress address, Class<?> type, Consumer<Object> action) {
    boolean[] ran = {false};
    linking.batch.now(
        "visit",
        () -> {
          world.progress.asked = true;
          review(address);
          at(
              address,
              type,
              0,
              target -> {
                if (!type.isInstance(target)) {
                  world.scenes.catchUp(target);
                }
                Object fitting = world.queries.partOf(target, type);
                if (fitting != null) {
                  ran[0] = true;
                  action.accept(fitting);
                }
              });
        });
    return ran[0];
  }

  /** Matches the progress of an address's scene with its file, which may redirect links to it. */
  public void review(LinkAddress address) {
    linking.batch.now(
        "visit",
        () -> {
          String name = linking.absences.destinationOf(address, null).scene();
          Entry entry = world.progress.progress.find(name, address.id());
          if (entry != null
              && entry.recipe == null
              && linking.directory.locator(name) == null
              && linking.directory.locator(entry.home.key.name) == null) {
            fileOf(sources.keyOf(entry.home.key));
          }
        });
  }

  private void at(LinkAddress address, Class<?> type, int hops, Consumer<Object> action) {
    LinkAddress now = linking.absences.destinationOf(address, null);
    for (Host host : world.scenes.hosts()) {
      Object landmark = host.landmark(now);
      if (landmark != null) {
        action.accept(landmark);
        return;
      }
    }
    boolean isInPlay = linking.directory.locator(now.scene()) != null;
    for (LoadedScene scene : world.scenes.named(now.scene())) {
      // Until an unload has cleared a link, the game may hold the very object that it visits.
      boolean isUntouched = scene.job instanceof Unload && scene.state == LoadedScene.State.LOADED;
      if (scene.job != null && !scene.isVisit && !isUntouched) {
        scene.job.settle();
      }
      Node node = scene.isIndexed && !scene.isOver() ? find(scene, now.id()) : null;
      if (node != null) {
        action.accept(node.object);
        return;
      } else if (scene.isIndexed && !scene.isOver() && !scene.isVisit) {
        List<LinkId> namesakes = scene.rows.namesakes.get(now.id());
        choose(
            now.scene(),
            namesakes != null ? namesakes : Collections.<LinkId>emptyList(),
            type,
            action);
        return;
      }
    }
    Object byHand = isInPlay ? world.queries.find(now) : null;
    if (byHand != null) {
      action.accept(byHand);
    } else if (linking.directory.locator(now.scene()) == null
        && now.canBeSaved()
        && hops < MOST_HOPS) {
      away(now, type, hops, action);
    }
  }

  private @Nullable Node find(LoadedScene scene, LinkId id) {
    for (int row = 0; scene.isVisit && row < scene.targets.size(); row++) {
      if (scene.targets.hasObject(row) && scene.targets.id(row).equals(id)) {
        return scene.memberOf(scene.targets.object(row));
      }
    }
    int ref = scene.isVisit ? RowRefs.NONE : linking.index.targetEvenIfHidden(id);
    return ref != RowRefs.NONE
        ? world.scenes.members.get(linking.index.refs.object(ref))
        : scene.ids.find(id);
  }

  /** Of several objects with one name, the one whose class fits is taken. */
  private void choose(String scene, List<LinkId> ids, Class<?> type, Consumer<Object> action) {
    List<LinkAddress> fitting = new ArrayList<>();
    for (LinkId id : ids) {
      LinkAddress address = LinkAddress.of(scene, id);
      at(
          address,
          type,
          0,
          target -> {
            if (world.queries.partOf(target, type) != null) {
              fitting.add(address);
            }
          });
    }
    if (fitting.size() > 1) {
      throw new LinkException(
          "Nothing was visited. Several objects of scene \""
              + scene
              + "\" have the link's name and are a "
              + type.getName()
              + ". Rename all but one.");
    } else if (fitting.size() == 1) {
      at(fitting.get(0), type, 0, action);
    }
  }

  private void away(LinkAddress address, Class<?> type, int hops, Consumer<Object> action) {
    Entry entry = world.progress.progress.find(address.scene(), address.id());
    SceneKey home = entry != null ? sources.keyOf(entry.home.key) : sources.keyOf(address.scene());
    Sources.Read read = entry != null && entry.recipe != null ? remake(home, entry) : fileOf(home);
    if (read == null) {
      linking.events.warn(
          "Nothing was visited, since no file is known for "
              + linking.messages.scene(home)
              + ". Open the levels that have it, or say where it is with keepProgress.");
      return;
    }
    LinkId saved = home.translate(entry != null && entry.at != null ? entry.id : address.id());
    int[] found = read.source.find(saved);
    LinkAddress next = found.length == 0 ? read.source.destinationOf(saved) : null;
    List<LinkId> ids = new ArrayList<>();
    for (int position : found) {
      ids.add(home.translate(read.source.origins().get(position).id()));
    }
    Entry own = ids.size() == 1 ? world.progress.progress.find(home.name, ids.get(0)) : null;
    if (next != null) {
      at(home.live(next), type, hops + 1, action);
    } else if (ids.size() > 1) {
      choose(home.name, ids, type, action);
    } else if (own != null && own.at != null && !own.scene().equals(address.scene())) {
      at(LinkAddress.of(own.scene(), own.id), type, hops + 1, action);
    } else if (ids.size() == 1
        && (own == null || !own.dead || read.source.origins().get(found[0]).respawns())) {
      for (LoadedScene open : world.scenes.named(address.scene())) {
        Node same = open.isVisit && !open.isOver() ? find(open, ids.get(0)) : null;
        if (same != null) {
          action.accept(same.object);
          return;
        }
      }
      run(read, found[0], home, address, action);
    }
  }

  private void run(
      Sources.Read read,
      int position,
      SceneKey home,
      LinkAddress address,
      Consumer<Object> action) {
    int mark = undo.size();
    boolean kept = false;
    LoadedScene scene = open(read.host, sources.keyOf(address.scene()));
    depth++;
    try {
      Node whole = make(scene, read.source, position, home);
      if (whole != null) {
        Entry before = whole.entry == null ? null : whole.entry.copy();
        Entry[] after = {null};
        undo.add(() -> putBack(whole, after[0] != null ? after[0] : whole.entry, before));
        Node target = find(scene, address.id());
        action.accept(target != null ? target.object : whole.object);
        keep(scene);
        after[0] = whole.entry;
      }
      kept = true;
    } finally {
      while (!kept && undo.size() > mark) {
        undo.remove(undo.size() - 1).run();
      }
      if (--depth == 0) {
        undo.clear();
      }
      close(scene);
    }
  }

  private void keep(LoadedScene scene) {
    scene.host.engine.catchUp(scene, FrameBudget.UNLIMITED);
    for (Node whole : scene.members.wholes.snapshot()) {
      world.progress.keepValues(whole);
    }
    linking.batch.look(
        () -> {
          world.assignments.read(scene, true);
          world.progress.keepLinks(scene);
        });
  }

  /** An object that has come into play since is no longer the visit's to take back. */
  private void putBack(Node whole, @Nullable Entry now, @Nullable Entry before) {
    if (whole.scene.isVisit && linking.directory.locator(whole.scene.key.name) == null) {
      if (now != null) {
        world.progress.progress.remove(now);
      }
      whole.scene.withEntries.remove(whole);
      whole.entry = null;
      if (before != null) {
        world.progress.progress.add(before);
      }
    }
  }

  /** Makes one object of a source and puts it into a loaded scene. */
  @Nullable Node bring(SceneSource source, int position, SceneKey home, LoadedScene into) {
    LoadedScene scene = open(into.host, into.key);
    try {
      scene.keepsProgress = into.keepsProgress;
      Node whole = make(scene, source, position, home);
      if (whole != null) {
        if (whole.origin != null && whole.origin.recipe() != null) {
          world.progress.open(whole, scene);
        }
        whole.moveTo(into);
        into.host.engine.place(whole);
      }
      return whole;
    } finally {
      close(scene);
    }
  }

  /** Brings an object that the progress has in a loaded scene, and that is not there. */
  void bring(Entry entry, LoadedScene into) {
    SceneKey home = sources.keyOf(entry.home.key);
    Sources.Read read = entry.recipe != null ? remake(home, entry) : fileOf(home);
    int[] found =
        read == null || read.host != into.host
            ? new int[0]
            : read.source.find(home.translate(entry.id));
    if (found.length == 1) {
      bring(requireNonNull(read).source, found[0], home, into);
    } else {
      world.progress.warn(
          into.key, entry.describe() + " belongs there, and its file is not known or lacks it.");
    }
  }

  private LoadedScene open(Host host, SceneKey key) {
    linking.registrar.checkOpen();
    LoadedScene scene = new LoadedScene(host, key, true);
    scene.state = LoadedScene.State.ARRIVING;
    scene.keepsProgress = true;
    world.scenes.open(scene);
    world.scenes.members.join(scene.members, 0, FrameBudget.UNLIMITED);
    sources.visits++;
    return scene;
  }

  /** Returns null if the object is left out, dead or elsewhere. */
  private @Nullable Node make(LoadedScene scene, SceneSource source, int position, SceneKey home) {
    scene.rows.setFile(home);
    scene.highestNumber = home.equals(scene.key) ? source.highestNumber() : 0;
    Node whole = (Node) source.spawn(position, scene);
    scene.isBeingMade = false;
    Restorer restorer = new Restorer(world);
    Origin origin = whole == null ? null : whole.origin;
    Entry entry =
        origin == null || origin.respawns() ? null : restorer.entryOf(requireNonNull(whole), home);
    if (whole == null || (entry != null && (entry.dead || !entry.scene().equals(scene.key.name)))) {
      return null;
    } else if (entry != null) {
      restorer.restore(whole, entry);
    }
    linking.batch.look(
        () -> {
          linking.registrar.stageLinks(scene.links);
          scene.isIndexed = true;
          for (Node holder : scene.withPresetLinks) {
            world.recorder.adopt(holder, false);
          }
          world.ids.provideLandmarksFor(scene);
        });
    return whole;
  }

  private void close(LoadedScene scene) {
    Unload.of(world, scene).advance(FrameBudget.UNLIMITED);
  }

  private Sources.@Nullable Read fileOf(SceneKey home) {
    Sources.Read read = sources.get(home.id);
    if (read != null) {
      sources.match(read, home);
    }
    return read;
  }

  private Sources.@Nullable Read remake(SceneKey home, Entry entry) {
    for (Host host : world.scenes.hosts()) {
      SceneSource source = sources.remake(host, home, entry);
      if (source != null) {
        return new Sources.Read(host, source);
      }
    }
    return null;
  }
}
