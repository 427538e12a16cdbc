package dev.scenelink.runtime;

import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.runtime.adapter.SceneOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * The adapter for {@link Shelf}s. It compares their lists with the model, as the engine is silent.
 */
public class Shelves<S extends Shelf> implements SceneEngine {
  public final LinkedScenes links;

  /** The origin of an object of a file, or null for none. */
  public Function<Object, Origin> origins = object -> null;

  public Function<Object, String> names = Object::toString;
  public boolean keepsProgress;

  private final Function<Object, S> shelfOf;

  public Shelves(CrossSceneReferenceManager manager, Function<Object, S> shelfOf) {
    this.shelfOf = shelfOf;
    this.links = LinkedScenes.of(manager, this);
  }

  /** A new model of a shelf, to be loaded. */
  public LiveScene open(S shelf, SceneInstance instance) {
    if (isLoaded(shelf)) {
      return shelf.live;
    }
    LiveScene scene = links.newScene(shelf.id, instance);
    scene.setFront(shelf);
    shelf.objects().forEach(object -> scene.add(object, originOf(shelf, object)));
    shelf.records.forEach(scene::addRecord);
    if (shelf.notes != null) {
      scene.addNotes(shelf.notes);
    }
    if (shelf.memory != null) {
      scene.resume(shelf.memory);
    }
    if (keepsProgress) {
      scene.keepProgress();
    }
    shelf.live = scene;
    return scene;
  }

  private Origin originOf(S shelf, Object object) {
    return shelf.inFile.contains(object) ? origins.apply(object) : null;
  }

  public void load(S shelf) {
    load(List.of(shelf), null);
  }

  public void load(List<S> shelves, SceneInstance instance) {
    links
        .manager()
        .batch(() -> links.load(shelves.stream().map(it -> open(it, instance)).toList()));
  }

  public CompletableFuture<Shelf> loadInBackground(S shelf) {
    return Futures.load(links, () -> open(shelf, null), Runnable::run, Shelf.class);
  }

  public void reload(S old, S fresh) {
    links.reload(old.live, open(fresh, old.live.instance()));
  }

  public void unload(S shelf) {
    links.manager().batch(() -> links.unload(shelf.live == null ? List.of() : List.of(shelf.live)));
  }

  public CompletableFuture<Void> unloadInBackground(S shelf) {
    return Futures.unload(links, shelf.live);
  }

  public boolean isLoaded(S shelf) {
    return shelf.live != null && shelf.live.isLoaded();
  }

  public LiveScene modelOf(S shelf) {
    return shelf.live;
  }

  /**
   * Saves shelves, whose records and notes are up to date when {@code output} gets to write them.
   */
  public List<S> save(Collection<S> shelves, boolean storesReferences, SceneWriter<S> writer)
      throws IOException {
    List<LiveScene> scenes =
        shelves.stream()
            .map(it -> it.live != null ? it.live : links.newScene(it.id, null))
            .toList();
    SceneOutput output =
        new SceneOutput() {
          @Override
          public void write(LiveScene scene, SaveGuard guard) throws IOException {
            writer.write(store(scene), guard);
          }

          @Override
          public void commit() throws IOException {
            writer.commit();
            for (LiveScene scene : writer.replacesFiles() ? scenes : List.<LiveScene>of()) {
              shelf(scene).markRead();
              scene
                  .members()
                  .forEach(member -> member.setOrigin(originOf(shelf(scene), member.object())));
            }
          }

          @Override
          public boolean replacesFiles() {
            return writer.replacesFiles();
          }

          @Override
          public boolean storesReferences() {
            return storesReferences;
          }

          @Override
          public String unloadedSceneOf(Object object) {
            S shelf = shelfOf.apply(object);
            return shelf == null || isLoaded(shelf) ? null : shelf.id;
          }
        };
    return links.save(scenes, output).stream().map(this::shelf).toList();
  }

  private S store(LiveScene scene) {
    S shelf = shelf(scene);
    shelf.records = scene.records();
    shelf.notes = shelf.notes == null ? null : scene.notes();
    return shelf;
  }

  @SuppressWarnings("unchecked") // Only open sets fronts.
  private S shelf(LiveScene scene) {
    return (S) scene.front();
  }

  @Override
  public boolean enter(LiveScene scene, FrameBudget budget) {
    shelf(scene).memory = scene.memory();
    return true;
  }

  @Override
  public boolean leave(LiveScene scene, FrameBudget budget) {
    if (shelf(scene).memory != null) {
      store(scene).memory = scene.memory();
    }
    return true;
  }

  @Override
  public void remove(Member member) {
    if (!member.scene().isVisit()) {
      shelf(member.scene()).drop(member.object());
    }
  }

  @Override
  public boolean catchUp(LiveScene scene, FrameBudget budget) {
    if (!scene.isVisit()) {
      scene.members().forEach(member -> catchUp(member.object()));
      List.copyOf(shelf(scene).objects()).forEach(this::catchUp);
    }
    return true;
  }

  @Override
  public void catchUp(Object object) {
    S shelf = shelfOf.apply(object);
    Member member = links.memberOf(object);
    if (member != null && !member.scene().isLoaded()) {
      return;
    } else if (member != null && (shelf == null || !isLoaded(shelf))) {
      member.remove();
    } else if (member != null) {
      member.moveTo(shelf.live);
    } else if (shelf != null && isLoaded(shelf)) {
      shelf.live.add(object, null);
    }
  }

  @Override
  public String nameOf(Member member) {
    return names.apply(member.object());
  }
}
