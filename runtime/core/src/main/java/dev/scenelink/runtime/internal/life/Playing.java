package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Play;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a game does to its progress, and what the runtime does to objects on its behalf. */
public final class Playing implements Play {
  private final World world;
  private final Linking linking;
  private final Sources sources;
  private final Lifecycle life;
  private final Visits visits;

  /** The scenes of a loaded progress that nobody has been asked about yet. */
  private final Set<String> unchecked = new TreeSet<>();

  Playing(World world, Sources sources, Lifecycle life, Visits visits) {
    this.world = world;
    this.linking = world.linking;
    this.sources = sources;
    this.life = life;
    this.visits = visits;
  }

  /** Replaces all the progress, or throws if a scene that insists on it is loaded. */
  public void replaceProgress(Progress fresh) {
    linking.batch.group(
        () -> {
          List<LoadedScene> staying = new ArrayList<>();
          for (LoadedScene scene : world.scenes.all()) {
            if (scene.job instanceof Unload) {
              scene.job.settle();
            }
            if (!scene.isOver() && (scene.keepsProgress || !scene.isLoaded())) {
              throw new LinkException(
                  "The progress was not changed, since "
                      + linking.messages.scene(scene.key)
                      + " is loaded. Unload the levels, change the progress, and then load them.");
            } else if (!scene.isOver()) {
              staying.add(scene);
            }
          }
          for (LoadedScene scene : staying) {
            dismissGuests(scene);
          }
          world.progress.asked = true;
          sources.forgetAll();
          unchecked.clear();
          for (SceneProgress scene : fresh.scenes()) {
            unchecked.add(scene.key.name);
          }
          linking.batch.look(() -> world.progress.replace(fresh));
          for (LoadedScene scene : staying) {
            keepAsItIs(scene);
          }
        });
  }

  private void dismissGuests(LoadedScene scene) {
    for (Node whole : new ArrayList<>(scene.withEntries)) {
      if (requireNonNull(whole.entry).isAway()) {
        List<Node> nodes = whole.dismiss();
        linking.batch.look(() -> world.relocation.endAll(scene, nodes, true, true));
        world.hooks.left(nodes);
        scene.host.engine.remove(whole);
      }
      whole.entry = null;
    }
    scene.withEntries.clear();
  }

  /** A scene that stays loaded, such as the player's, gets what has moved into it and no more. */
  private void keepAsItIs(LoadedScene scene) {
    SceneProgress progress = world.progress.progress.get(scene.key.name);
    if (progress == null) {
      return;
    }
    if (!progress.entries.isEmpty()) {
      linking.events.warn(
          "The progress of "
              + linking.messages.scene(scene.key)
              + " was not applied, since it is loaded. Unload it before loadProgress, and load it afterwards.");
    }
    for (Entry entry : new ArrayList<>(progress.guests)) {
      if (world.progress.progress.has(entry) && !linking.registrar.isTaken(entry.id)) {
        visits.bring(entry, scene);
      }
    }
  }

  @Override
  public void destroy(Member member) {
    linking.batch.group(
        () -> {
          if (!member.isGone()) {
            Host host = ((Node) member).scene.host;
            host.dying.add((Node) member);
            try {
              member.remove();
            } finally {
              host.dying.remove(member);
            }
            host.engine.remove(member);
          }
        });
  }

  @Override
  public void move(Member member, LiveScene to) {
    Node whole = ((Node) member).whole;
    linking.batch.group(
        () -> {
          if (!whole.isGone() && whole.scene != to) {
            whole.moveTo(requireLoaded(to));
            whole.scene.host.engine.place(whole);
          }
        });
  }

  @Override
  public void setEnabled(Member member, boolean enabled) {
    linking.batch.group(
        () -> {
          if (!member.isGone() && member.isEnabled() != enabled) {
            member.setEnabled(enabled);
            ((Node) member).scene.host.engine.place(member);
          }
        });
  }

  @Override
  public @Nullable Member spawn(SceneSource source, LiveScene into) {
    @Nullable Member[] made = {null};
    linking.batch.now(
        "spawn",
        () -> made[0] = visits.bring(source, 0, ((LoadedScene) into).key, requireLoaded(into)));
    return made[0];
  }

  private LoadedScene requireLoaded(LiveScene live) {
    LoadedScene scene = (LoadedScene) live;
    if (scene.state != LoadedScene.State.LOADED
        && !(scene.state == LoadedScene.State.ARRIVING && scene.hasEntered)) {
      throw new LinkException(
          "The " + linking.messages.scene(scene.key) + " is not loaded. Load it first.");
    }
    return scene;
  }

  @Override
  public String sceneOf(LinkAddress address) {
    linking.batch.checkThread();
    return linking.absences.destinationOf(address, null).scene();
  }

  @Override
  public void now(Runnable changes) {
    linking.batch.now("This", changes);
  }

  @Override
  public void forget(String scene) {
    linking.batch.group(
        () -> {
          List<Entry> guests = guestsOf(scene);
          linking.batch.look(
              () -> {
                for (LinkAddress home : world.progress.progress.forget(scene, null)) {
                  linking.absences.redirectAll(home);
                }
              });
          bringHome(guests);
        });
  }

  @Override
  public void restart(LiveScene old, LiveScene fresh) {
    linking.batch.group(
        () -> {
          List<Entry> guests = guestsOf(((LoadedScene) old).key.name);
          life.reload((LoadedScene) old, (LoadedScene) fresh, true);
          bringHome(guests);
        });
  }

  private List<Entry> guestsOf(String scene) {
    SceneProgress progress = world.progress.progress.get(scene);
    return progress == null ? Collections.<Entry>emptyList() : new ArrayList<>(progress.guests);
  }

  private void bringHome(List<Entry> guests) {
    for (Entry entry : guests) {
      LoadedScene home = LoadedScene.of(linking.directory.locator(entry.scene()));
      if (home != null
          && world.progress.progress.has(entry)
          && !linking.registrar.isTaken(entry.id)) {
        visits.bring(entry, home);
      }
    }
  }

  @Override
  public void forgetFiles() {
    sources.forgetAll();
  }

  @Override
  public void addInstance(SceneInstance instance) {
    String name = requireNonNull(instance.name());
    if (!sources.instances.containsKey(name)
        || !requireNonNull(sources.instances.get(name)).sceneIds().equals(instance.sceneIds())) {
      sources.instances.put(name, new SceneInstance(name, instance.sceneIds()));
    }
    world.progress.progress.instances.put(name, instance);
  }

  @Override
  public @Nullable SceneInstance instance(String name) {
    SceneInstance saved = world.progress.progress.instances.get(name);
    return saved != null ? saved : sources.instances.get(name);
  }

  @Override
  public void forgetInstance(SceneInstance instance) {
    for (String id : instance.sceneIds()) {
      forget(instance.sceneId(id));
    }
    linking.batch.group(
        () -> {
          for (String id : instance.sceneIds()) {
            world.progress.progress.prune(instance.sceneId(id));
          }
          world.progress.progress.instances.remove(instance.name());
          sources.instances.remove(instance.name());
        });
  }

  @Override
  public List<String> takeUnknownScenes() {
    List<String> unknown = new ArrayList<>();
    for (String name : unchecked) {
      String id = sources.keyOf(name).id;
      String withoutInstance = id.substring(0, Math.max(0, id.lastIndexOf('@')));
      if (world.scenes.describe(id) == null
          && (withoutInstance.isEmpty() || world.scenes.describe(withoutInstance) == null)) {
        unknown.add(id);
      }
    }
    unchecked.clear();
    return unknown;
  }
}
