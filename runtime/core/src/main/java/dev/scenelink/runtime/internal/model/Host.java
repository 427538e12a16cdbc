package dev.scenelink.runtime.internal.model;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.runtime.adapter.SceneFinder;
import dev.scenelink.runtime.internal.link.RowBinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One engine, as one manager knows it. */
public final class Host {
  public final SceneEngine engine;
  public final Handles handles;
  public final Changes changes;
  final MemberIndex index;
  final RowBinder binder;

  /** False for plain scenes, whose IDs are never said to need saving. */
  public final boolean hasFiles;

  public boolean derivesIds;

  /** The members whose death the game is hearing of, while the engine still has their objects. */
  public final List<Node> dying = new ArrayList<>(0);

  /** The newest comes first. It is replaced and never changed, since any thread may read it. */
  public volatile List<SceneFinder> finders = Collections.emptyList();

  /** The {@code otherHandles} serve if the engine has none of its own. */
  public Host(
      SceneEngine engine,
      boolean hasFiles,
      Handles otherHandles,
      Changes changes,
      MemberIndex index,
      RowBinder binder) {
    this.engine = engine;
    this.hasFiles = hasFiles;
    this.handles = engine instanceof Handles ? (Handles) engine : otherHandles;
    this.changes = changes;
    this.index = index;
    this.binder = binder;
  }

  /** See {@link SceneFinder#landmark}. */
  public @Nullable Landmark landmark(LinkAddress address) {
    for (SceneFinder finder : finders) {
      Landmark found = finder.landmark(address);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  public synchronized void addFinder(SceneFinder finder) {
    List<SceneFinder> more = new ArrayList<>(finders);
    more.remove(finder);
    more.add(0, finder);
    finders = more;
  }
}
