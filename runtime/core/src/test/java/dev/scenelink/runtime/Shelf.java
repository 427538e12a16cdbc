package dev.scenelink.runtime;

import dev.scenelink.runtime.adapter.LiveScene;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** A scene of a test's engine: objects in a list, which nothing watches. */
public abstract class Shelf {
  public final String id;
  public List<LinkRecord> records = List.of();
  public List<ForwardingNote> notes;

  /** The objects that its file has. */
  final Set<Object> inFile = Collections.newSetFromMap(new IdentityHashMap<>());

  LiveScene live;
  Object memory;

  protected Shelf(String id) {
    this.id = id;
  }

  protected abstract List<?> objects();

  /** Takes an object out, as the runtime asks. */
  protected abstract void drop(Object object);

  /** Notes that its file has the objects that it has now. */
  public final void markRead() {
    inFile.addAll(objects());
  }

  @Override
  public String toString() {
    return id;
  }
}
