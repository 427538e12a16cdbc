package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.PlayHooks;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.progress.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The model's {@link Member}. An object's parts follow it in a chain. */
@SuppressWarnings("ReferenceEquality") // Members and the game's objects are compared by identity.
public final class Node implements Member {
  private static final Object NOTHING = new Object();

  /** It is {@link #NOTHING} in what remains of a part that the object was made with. */
  public Object object;

  public final HolderClass type;
  public LoadedScene scene;
  public Node whole = this;
  public @Nullable Origin origin;
  public @Nullable PlayHooks hooks;

  /** What its {@code @Saved} fields held before play, or those of the part that it has replaced. */
  public @Nullable Object baseline;

  /** What the progress has about an object. */
  public @Nullable Entry entry;

  /** Whether the object is made with a part of this class, so that its state can come back. */
  public boolean isOriginal;

  /** Whether the hooks have last been told that it is in play, or that it has left. */
  public boolean toldIn;

  public boolean toldOut;
  public boolean disabled;
  public boolean hidden;

  /**
   * Links to it choose among its parts only once all have been compared, as one may replace
   * another.
   */
  public boolean isSyncing;

  public boolean mustChooseAgain;

  boolean gone;

  final int hash;
  @Nullable Node nextPart;
  int position;
  int holderPosition;
  private @Nullable Object tag;

  Node(LoadedScene scene, Object object, @Nullable Origin origin, HolderClass type) {
    this.scene = scene;
    this.object = object;
    this.origin = origin;
    this.type = type;
    this.hash = System.identityHashCode(object);
  }

  public boolean isPart() {
    return whole != this;
  }

  /** Whether one of its link fields may have no row. */
  public boolean mayLackRow(Place field) {
    return scene.members.holders.mayLackRow(holderPosition, field);
  }

  /** Whether links to it must wait. */
  public boolean isOff() {
    return disabled || hidden || whole.disabled || whole.hidden;
  }

  /** The next part of its object, or null. What remains of a removed one is among them. */
  public @Nullable Node nextPart() {
    return nextPart;
  }

  /** Whether this is only what remains of a removed part. */
  public boolean isRemnant() {
    return object == NOTHING;
  }

  /** An object and its parts, or a part alone. */
  public List<Node> withParts() {
    if (isPart() || nextPart == null) {
      return Collections.singletonList(this);
    }
    List<Node> all = new ArrayList<>(4);
    for (Node node = this; node != null; node = node.nextPart) {
      if (!node.isRemnant()) {
        all.add(node);
      }
    }
    return Collections.unmodifiableList(all);
  }

  /** Takes the fields as they are now for what the file or the spawner gives. */
  public void setBaseline() {
    isOriginal = true;
    baseline = type.saved == null ? null : type.saved.snapshot(object);
  }

  @Override
  public Object object() {
    return object;
  }

  @Override
  public LiveScene scene() {
    return scene;
  }

  @Override
  public Member whole() {
    return whole;
  }

  @Override
  public List<Object> parts() {
    List<Object> parts = new ArrayList<>(nextPart == null ? 0 : 4);
    for (Node part = isPart() ? null : nextPart; part != null; part = part.nextPart) {
      if (!part.isRemnant()) {
        parts.add(part.object);
      }
    }
    return parts;
  }

  @Override
  public boolean isGone() {
    return gone || scene.state == LoadedScene.State.CLOSED;
  }

  @Override
  public @Nullable Origin origin() {
    return origin;
  }

  @Override
  public void setOrigin(@Nullable Origin origin) {
    this.origin = origin;
  }

  @Override
  public @Nullable Object tag() {
    return tag;
  }

  @Override
  public void setTag(@Nullable Object tag) {
    this.tag = tag;
  }

  @Override
  public @Nullable String note() {
    return scene.members.notes.get(this);
  }

  @Override
  public void setNote(@Nullable String note) {
    String before =
        note == null ? scene.members.notes.remove(this) : scene.members.notes.put(this, note);
    if (!Objects.equals(before, note) && isReported()) {
      scene.host.changes.noted(this);
    }
  }

  @Override
  public boolean isLinked() {
    return scene.targets.knows(object) || scene.links.rowsOf(object).length > 0;
  }

  @Override
  public Member addPart(Object part, @Nullable Origin partOrigin) {
    return isGone() ? this : scene.members.add(part, partOrigin, whole);
  }

  /** Puts a part at the end of the chain, or in the place of a removed one of its class. */
  void append(Node part) {
    part.whole = this;
    Node last = this;
    while (last.nextPart != null
        && !(last.nextPart.isRemnant() && last.nextPart.type == part.type)) {
      last = last.nextPart;
    }
    Node remnant = last.nextPart;
    part.nextPart = remnant == null ? null : remnant.nextPart;
    last.nextPart = part;
    if (remnant != null) {
      part.isOriginal = true;
      part.baseline = remnant.baseline;
    }
  }

  /** Takes a part out of its chain. If it has state to keep, a remnant waits for its successor. */
  private void detach() {
    Node before = whole;
    while (before.nextPart != this) {
      before = requireNonNull(before.nextPart);
    }
    before.nextPart = nextPart;
    Node heir = nextPart;
    while (heir != null && (heir.type != type || heir.isOriginal)) {
      heir = heir.nextPart;
    }
    if (isOriginal && heir != null) {
      heir.isOriginal = true; // Its engine has reported it first.
      heir.baseline = baseline;
    } else if (isOriginal && (baseline != null || type.holdsLinks())) {
      Node remnant = new Node(scene, NOTHING, null, type);
      remnant.whole = whole;
      remnant.isOriginal = true;
      remnant.baseline = baseline;
      remnant.nextPart = nextPart;
      before.nextPart = remnant;
    }
    nextPart = null;
  }

  @Override
  public void syncParts() {
    changeParts(() -> addNewParts(isGone() ? Collections.emptyList() : dropMissingParts()));
  }

  @Override
  public void changeParts(Runnable changes) {
    boolean isOutermost = !isSyncing;
    isSyncing = true;
    try {
      changes.run();
    } finally {
      isSyncing = !isOutermost;
    }
    if (isOutermost && mustChooseAgain) {
      mustChooseAgain = false;
      scene.host.changes.partsChanged(this);
    }
  }

  private void addNewParts(List<?> now) {
    for (int i = 0; i < now.size() && !isGone(); i++) {
      Object part = now.get(i);
      if (!hasPart(part)) {
        Node other = scene.members.find(part);
        if (other != null && other.isPart() && other.scene.host == scene.host) {
          other.whole.dropMissingParts(); // A pool may have taken it from there.
        }
        if (other == null || other.isGone() || other.scene.isOver()) {
          addPart(part, null);
        }
      }
    }
  }

  private List<?> dropMissingParts() {
    List<?> now = scene.host.engine.partsOf(this);
    for (Node part = nextPart; part != null && !isGone(); ) {
      boolean stays = part.isRemnant();
      for (int i = 0; !stays && i < now.size(); i++) {
        stays = now.get(i) == part.object;
      }
      if (stays) {
        part = part.nextPart;
      } else {
        part.release();
        part = nextPart; // Listeners may have changed the chain.
      }
    }
    return now;
  }

  private boolean hasPart(Object wanted) {
    Node part = nextPart;
    while (part != null && part.object != wanted) {
      part = part.nextPart;
    }
    return part != null;
  }

  @Override
  public void remove() {
    remove(true);
  }

  @Override
  public void release() {
    remove(false);
  }

  private void remove(boolean emptyFields) {
    if (!isGone()) {
      boolean reported = isReported();
      List<Node> nodes = dismiss();
      if (reported) {
        scene.host.changes.removed(nodes, emptyFields);
      } else {
        scene.rows.drop(nodes);
      }
    }
  }

  /** Takes it out of the model, tells nobody, and returns it with its parts. */
  public List<Node> dismiss() {
    List<Node> nodes = withParts();
    for (Node node : nodes) {
      scene.members.unlist(node);
      node.gone = true;
    }
    if (isPart()) {
      detach();
    }
    return nodes;
  }

  @Override
  public void moveTo(LiveScene to) {
    whole.move((LoadedScene) to, whole);
  }

  @Override
  public void moveTo(Member newWhole) {
    move(((Node) newWhole).scene, (Node) newWhole);
  }

  private void move(LoadedScene to, Node newWhole) {
    LoadedScene from = scene;
    Node formerWhole = whole;
    if (isGone() || (from == to && newWhole == whole)) {
      return;
    }
    scene.host.changes.checkThread();
    List<Node> nodes = withParts();
    String note = from.members.notes.get(this);
    for (Node node : nodes) {
      from.members.unlist(node);
    }
    if (isPart()) {
      detach();
      isOriginal = false;
      origin = null;
      newWhole.append(this);
    }
    for (Node node : nodes) {
      node.scene = to;
      to.members.list(node);
    }
    if (note != null) {
      to.members.notes.put(this, note);
    }
    to.host.changes.moved(nodes, from, formerWhole);
  }

  @Override
  public boolean isEnabled() {
    return !disabled;
  }

  @Override
  public void setEnabled(boolean enabled) {
    if (disabled == enabled && !isGone()) {
      scene.host.changes.checkThread();
      disabled = !enabled;
      scene.host.changes.switched(this);
    }
  }

  @Override
  public void setHidden(boolean value) {
    if (hidden != value && !isGone()) {
      hidden = value;
      scene.host.changes.switched(this);
    }
  }

  /** A scene that is still being filled may be on any thread, and has nobody to tell. */
  private boolean isReported() {
    if (scene.state != LoadedScene.State.NEW) {
      scene.host.changes.checkThread();
    }
    return scene.state != LoadedScene.State.NEW;
  }
}
