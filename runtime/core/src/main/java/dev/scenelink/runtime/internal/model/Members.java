package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.PlayHooks;
import dev.scenelink.runtime.internal.model.LoadedScene.State;
import dev.scenelink.runtime.internal.place.HolderClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The objects and parts of one scene. */
@SuppressWarnings("ReferenceEquality") // The game's objects are compared by identity.
public final class Members {
  /** Those that are no parts. */
  public final Roster wholes = new Roster();

  public final Holders holders = new Holders();

  /** What any of them has {@linkplain HolderClass#concerns concerned}. */
  public long concerns;

  /** Whether any has had {@code @Saved} fields, or hooks, or was a part. */
  public boolean hasState;

  public boolean hasHooks;
  boolean hasParts;

  /** Whether any has had a field for a landmark. */
  public boolean wantsLandmarks;

  /** What hears of the objects that are added from now on. */
  @Nullable PlayHooks hooks;

  final Map<Node, String> notes = new HashMap<>(0);

  /** Their own table or the shared one, and how far the {@link MemberIndex} has got with them. */
  MemberTable table = new MemberTable();

  boolean keepsTable;
  int joined;
  int left;

  private final LoadedScene scene;
  private final Host host;

  Members(LoadedScene scene, Host host) {
    this.scene = scene;
    this.host = host;
  }

  Node add(Object object, @Nullable Origin origin, @Nullable Node whole) {
    requireNonNull(object, "object");
    boolean isNew = scene.state == State.NEW;
    if (scene.isOver()) {
      throw new LinkException("Scene " + scene.key + " has been unloaded, so nothing can join it.");
    } else if (!isNew) {
      for (int i = 0; !scene.isBeingMade && i < host.dying.size(); i++) {
        if (host.dying.get(i).object == object) {
          return host.dying.get(i); // An engine that catches up takes it for a newcomer.
        }
      }
      host.changes.joining(object);
      Node other = host.index.get(object);
      if (other != null && !other.scene.isOver()) {
        throw alreadyThere(other);
      } else if (other != null) {
        other.dismiss(); // Its scene would have let go of it next.
      }
    }
    Node node = new Node(scene, object, origin, host.binder.classOf(object));
    if (scene.isBeingMade) {
      node.setBaseline();
    }
    node.hooks = whole == null ? hooks : whole.hooks;
    if (whole != null) {
      whole.append(node);
    }
    list(node);
    if (!isNew) {
      host.changes.added(node);
    }
    return node;
  }

  /** Has all that were added to a new scene be found, and makes room for so many more. */
  public void enterAll(int more) {
    Node twin = table.enterAppended(more);
    table.reserve(more);
    if (twin != null) {
      throw alreadyThere(twin);
    }
  }

  private static LinkException alreadyThere(Node other) {
    return new LinkException(
        "This "
            + other.object.getClass().getName()
            + " is already in scene "
            + other.scene.key
            + ", as "
            + other.scene.describe(other.object)
            + ". Make a new one each time. Keep what outlives a scene in a plain scene.");
  }

  void list(Node node) {
    if (scene.state == State.NEW) {
      table.append(node);
    } else {
      table.add(node);
    }
    if (!node.isPart()) {
      wholes.add(node);
    }
    if (node.type.holdsLinks()) {
      holders.add(node);
    }
    concerns |= node.type.concerns;
    hasState |= node.type.saved != null;
    hasHooks |= node.hooks != null;
    wantsLandmarks |= node.type.takesLandmarks;
    hasParts |= node.isPart();
  }

  void unlist(Node node) {
    if (scene.state == State.NEW) {
      enterAll(0);
    }
    host.index.remove(this, node);
    if (!node.isPart()) {
      wholes.remove(node);
      if (!notes.isEmpty()) {
        notes.remove(node);
      }
    }
    if (node.type.holdsLinks()) {
      holders.remove(node);
    }
  }

  /** The member for an object in any scene, or in this one alone while any thread may have it. */
  @Nullable Node find(Object object) {
    if (scene.state != State.NEW) {
      return host.index.get(object);
    }
    Node node = table.newest(object);
    if (node == null) {
      enterAll(0);
    }
    return node != null ? node : table.get(object, System.identityHashCode(object));
  }

  /** Every object, each followed by its parts. */
  public List<Node> all() {
    List<Node> all = new ArrayList<>(wholes.count());
    for (Node whole : wholes.snapshot()) {
      all.addAll(whole.withParts());
    }
    return all;
  }
}
