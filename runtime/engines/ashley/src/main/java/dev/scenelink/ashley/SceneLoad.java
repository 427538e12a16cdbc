package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.PreparedScene;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings one scene into the engine, at once or over several frames. Call it inside a batch. */
final class SceneLoad {
  private static final FrameBudget NO_TIME = nanos -> false;

  private final EngineScenes host;
  private final AshleyScene scene;
  private @Nullable PreparedScene<AshleyScene> prepared;
  private boolean started;

  /** Any thread may make one. */
  SceneLoad(EngineScenes host, AshleyScene scene) {
    this.host = host;
    this.scene = scene;
  }

  /** Builds the tables for {@link #advance}. Any thread may call this. */
  void prepare(List<LinkRecord> records, @Nullable SceneInstance instance) {
    scene.instance = instance;
    scene.store(records, false);
    prepared = host.links.prepare(scene, records, instance);
  }

  /** Loads a scene that the game has built. If it is refused, it stays as it was. */
  void loadBuilt(@Nullable SceneInstance instance) {
    checkLoadable();
    scene.instance = instance;
    open();
    scene.parts.join(host.owners.index, FrameBudget.UNLIMITED);
    List<SceneEntity> members = scene.members.snapshot();
    try {
      members.forEach(host.owners::sync);
      catchUpWithPools();
      host.links.load(Collections.singletonList(scene), instance);
    } catch (RuntimeException | Error refused) {
      scene.parts.leave(FrameBudget.UNLIMITED);
      scene.host = null;
      host.open.remove(scene);
      scene.putOff = null;
      throw refused;
    }
    leaveOutThoseInEngine();
    finishAtOnce();
  }

  /** Loads a scene that has been read. */
  void loadNow(@Nullable SceneInstance instance) {
    scene.instance = instance;
    linkAtOnce(() -> host.links.load(Collections.singletonList(scene), instance));
  }

  /** Loads a scene in place of another, which stands if this throws. */
  void replace(AshleyScene old) {
    scene.instance = old.instance;
    old.members.snapshot().forEach(host.owners::sync);
    linkAtOnce(
        () -> {
          host.links.reload(old, scene);
          new SceneUnload(host, old).advance(FrameBudget.UNLIMITED);
        });
  }

  /**
   * Does as much of a prepared load as fits, and returns whether the scene is loaded. With no
   * budget the links are made first, so that entity listeners find them. With one they are made
   * last, so that no link leads to an entity that the engine lacks.
   */
  boolean advance(FrameBudget budget) {
    PreparedScene<AshleyScene> tables = requireNonNull(prepared);
    if (budget == FrameBudget.UNLIMITED) {
      linkAtOnce(() -> link(tables, budget));
      return true;
    }
    open();
    if (!scene.parts.join(host.owners.index, budget)) {
      return false;
    }
    if (!started) {
      started = true;
      link(tables, NO_TIME); // This applies the progress, so that the dead never enter the engine.
    }
    if (!addEntities(budget) || !host.adding.isSettled() || !link(tables, budget)) {
      return false;
    }
    list();
    return true;
  }

  /** Takes out as much as fits of a scene whose load has failed or is not wanted. */
  boolean abandon(FrameBudget budget) {
    if (prepared != null) {
      host.links.abandon(prepared);
      prepared = null;
    }
    return new SceneUnload(host, scene).advance(budget);
  }

  /** Makes the scene this engine's, though it has no links yet. */
  void open() {
    if (scene.host == null) {
      Engine unused = host.engine();
      scene.host = host;
      host.open.add(scene);
      scene.putOff = new ArrayList<>();
    }
  }

  private boolean link(PreparedScene<AshleyScene> tables, FrameBudget budget) {
    return host.links.isLoaded(scene) || host.links.load(tables, budget);
  }

  private void linkAtOnce(Runnable link) {
    open();
    try {
      scene.parts.join(host.owners.index, FrameBudget.UNLIMITED);
      catchUpWithPools();
      link.run();
    } catch (RuntimeException | Error refused) {
      abandon(FrameBudget.UNLIMITED);
      throw refused;
    }
    finishAtOnce();
  }

  private void finishAtOnce() {
    try {
      list();
      addEntities(FrameBudget.UNLIMITED);
    } catch (RuntimeException | Error thrownByListener) {
      abandon(FrameBudget.UNLIMITED);
      throw thrownByListener;
    }
  }

  private void list() {
    host.loaded.add(scene);
    List<Runnable> putOff = requireNonNull(scene.putOff);
    scene.putOff = null;
    putOff.forEach(Runnable::run);
  }

  private boolean addEntities(FrameBudget budget) {
    while (!scene.members.isWalked()) {
      if (!host.adding.hasRoom(budget)) {
        return false;
      }
      for (int i = 0; i < EnginePace.SLICE && !scene.members.isWalked(); i++) {
        SceneEntity member = requireNonNull(scene.members.nextUnwalked());
        if (member.due) {
          member.due = false;
          boolean mayHaveChanged = !member.unassembled;
          host.owners.watch(member);
          if (mayHaveChanged) {
            host.owners.sync(member);
          }
          scene.noteKindOf(member);
          host.adding.ask();
          host.engine().addEntity(member.entity);
        }
      }
    }
    return true;
  }

  /** Ashley throws if an entity is added twice, and has no quick way to ask. */
  private void leaveOutThoseInEngine() {
    ImmutableArray<Entity> present = host.engine().getEntities();
    for (int i = 0; scene.members.first() != null && i < present.size(); i++) {
      SceneEntity member = scene.parts.ownerOf(present.get(i));
      if (member != null && !member.entity.isScheduledForRemoval()) {
        member.due = false;
        host.owners.watch(member);
      }
    }
  }

  /** A component that was recycled in this update must not get the link that it waited for. */
  private void catchUpWithPools() {
    SceneInstance instance = scene.instance;
    if (host.isCaughtUp || !(host.engine() instanceof PooledEngine)) {
      return;
    }
    for (LinkRecord record : scene.records()) {
      if (record.id() != null) {
        LinkAddress saved = LinkAddress.of(scene.id(), record.id());
        for (LinkInfo link :
            host.manager.linksTo(instance == null ? saved : instance.addressOf(saved))) {
          host.owners.sync(host.owners.of(link.holder()));
        }
      }
    }
  }

  private void checkLoadable() {
    scene.checkNotUnloaded();
    if (scene.host != null) {
      throw new LinkException("The " + scene + " is loaded already. To have it twice, build two.");
    }
    for (SceneEntity member : scene.members.snapshot()) {
      if (host.owners.of(member.entity) != null) {
        throw new LinkException(
            String.format(
                "%s of %s is in %s too. To move it, add it after both scenes are loaded.",
                member.name, scene, host.view.sceneOf(member.entity)));
      }
    }
  }
}
