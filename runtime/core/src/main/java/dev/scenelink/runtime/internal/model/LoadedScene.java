package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.PlayHooks;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TableOwner;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The model's {@link LiveScene}: its members, its tables, and how far its one load has got. */
@SuppressWarnings("ReferenceEquality") // Scenes and members are compared by identity.
public final class LoadedScene implements LiveScene, TableOwner {
  /** In the order in which a scene passes through them. */
  public enum State {
    /** Any one thread may fill it. */
    NEW,
    /** Its members can be found, and no link leads into it. A visit's scene stays so. */
    ARRIVING,
    LOADED,
    /** The links into it are cleared, and its own are being cleared. */
    LEAVING,
    /** It is unregistered, and its objects are leaving the engine. */
    OVER,
    CLOSED
  }

  /** The load or the unload that is under way. */
  public interface Job {
    /**
     * Does at once the work that keeps a change from being made now: a load enters all its rows
     * into the index if it has begun to, and an unload hands over the progress.
     */
    void settle();
  }

  public final Host host;
  public final SceneKey key;
  public final TargetTable targets;
  public final LinkTable links;
  public final FileRows rows;
  public final boolean isVisit;

  /** The members that are no parts, and all that have link fields or a proxy. */
  public final Roster wholes = new Roster(false);

  public final Roster holders = new Roster(true);

  public State state = State.NEW;
  public @Nullable Job job;
  public @Nullable Runnable whenLoaded;
  public @Nullable SceneSource source;
  public @Nullable Memory resumed;
  public boolean keepsProgress;

  /** Whether what is added now is what a file or a spawner gives, and no work of play. */
  public boolean isBeingMade = true;

  /** Whether its rows are in the index. Until then, they are changed without a word to anybody. */
  public boolean isIndexed;

  /** Whether the engine has its objects, so that the hooks hear of them. */
  public boolean hasEntered;

  /** Whether any member has had {@code @Saved} fields, or hooks. */
  public boolean hasState;

  public boolean hasHooks;

  /** Whether any member has had a field for a landmark. */
  public boolean wantsLandmarks;

  /** In a level every object has a row, so that only a part can have an ID that none has. */
  public boolean hasOwnIds;

  private boolean hasParts;

  /** The objects that have an entry. */
  public final Set<Node> withEntries = new LinkedHashSet<>(0);

  /** The holders that came with a {@code Link} which game code had set. */
  public final List<Node> withPresetLinks = new ArrayList<>(0);

  /** See {@link SceneSource#highestNumber}. */
  public int highestNumber;

  /** Whether the scene's file has an ID that has since moved to another scene. */
  public boolean lostId;

  /** The scenes that objects have moved to since this one was saved. */
  public final Set<SceneKey> gaveObjectsTo = new LinkedHashSet<>(0);

  /** Whether objects have moved here since this scene was saved. */
  public boolean hasUnsavedObjects;

  /** Keeps deriving IDs for many objects with one name linear. */
  public final Map<String, Integer> lastSalts = new HashMap<>(0);

  /** The records that a save is writing. */
  public @Nullable List<LinkRecord> writing;

  MemberTable table = new MemberTable();
  boolean keepsTable;
  int membersLeft;
  final Map<Node, String> notes = new HashMap<>(0);

  private final Map<Class<?>, String> explanations = new HashMap<>(0);
  private @Nullable Map<LinkId, Node> byLastingId;
  private @Nullable Object front;
  private @Nullable PlayHooks hooks;

  public LoadedScene(Host host, SceneKey key, boolean isVisit) {
    this.host = host;
    this.key = key;
    this.isVisit = isVisit;
    this.targets = new TargetTable(key, this);
    this.links = new LinkTable(key, this);
    this.rows = new FileRows(targets, links, host.binder);
    targets.takesLateTargets = !host.hasFiles;
    targets.notes.read(null);
  }

  /** The scene that has a table, or null if the table was made by hand. */
  public static @Nullable LoadedScene of(@Nullable Table table) {
    return table == null ? null : (LoadedScene) table.owner;
  }

  @Override
  public String id() {
    return key.id;
  }

  @Override
  public @Nullable SceneInstance instance() {
    return key.instance;
  }

  @Override
  public @Nullable Object front() {
    return front;
  }

  @Override
  public void setFront(Object front) {
    this.front = front;
  }

  @Override
  public boolean isLoaded() {
    return state == State.LOADED || state == State.LEAVING;
  }

  @Override
  public void whenLoaded(Runnable action) {
    if (isLoaded()) {
      action.run();
    } else {
      whenLoaded = action;
    }
  }

  @Override
  public boolean isVisit() {
    return isVisit;
  }

  @Override
  public boolean isOver() {
    return state == State.OVER || state == State.CLOSED;
  }

  @Override
  public Member add(Object object, @Nullable Origin origin) {
    return add(object, origin, null);
  }

  Node add(Object object, @Nullable Origin origin, @Nullable Node whole) {
    requireNonNull(object, "object");
    if (isOver()) {
      throw new LinkException("Scene " + key + " has been unloaded, so nothing can join it.");
    } else if (state != State.NEW) {
      for (int i = 0; !isBeingMade && i < host.dying.size(); i++) {
        if (host.dying.get(i).object == object) {
          return host.dying.get(i); // An engine that catches up takes it for a newcomer.
        }
      }
      host.changes.joining(object);
    }
    Node other = find(object);
    if (other != null && other.scene.isOver()) {
      other.dismiss(); // Its scene would have let go of it next.
    } else if (other != null) {
      throw new LinkException(
          "This "
              + object.getClass().getName()
              + " is already in scene "
              + other.scene.key
              + ", as "
              + other.scene.describe(object)
              + ". Make a new one each time. Keep what outlives a scene in a plain scene.");
    }
    Node node = new Node(this, object, origin, host.binder.classOf(object));
    if (isBeingMade) {
      node.setBaseline();
    }
    node.hooks = whole == null ? hooks : whole.hooks;
    if (state == State.NEW && table.isFull()) {
      growTable();
    }
    if (whole != null) {
      whole.append(node);
    }
    list(node);
    if (state != State.NEW) {
      host.changes.added(node);
    }
    return node;
  }

  /** While a scene is filled, one pass in the members' order is quicker than growing bit by bit. */
  private void growTable() {
    int room = 4 * table.count();
    table = new MemberTable();
    table.reserve(room);
    for (int i = 0; i < wholes.end(); i++) {
      for (Node node = wholes.at(i); node != null; node = node.nextPart) {
        if (!node.isRemnant()) {
          table.add(node);
        }
      }
    }
  }

  void list(Node node) {
    table.add(node);
    if (!node.isPart()) {
      wholes.add(node);
    }
    if (node.type.holdsLinks()) {
      holders.add(node);
    }
    hasState |= node.type.saved != null;
    hasHooks |= node.hooks != null;
    wantsLandmarks |= node.type.takesLandmarks;
    hasParts |= node.isPart();
  }

  void unlist(Node node) {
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
    return state == State.NEW
        ? table.get(object, System.identityHashCode(object))
        : host.index.get(object);
  }

  @Override
  public @Nullable Node memberOf(Object object) {
    Node node = state == State.CLOSED ? null : find(object);
    return node != null && node.scene == this ? node : null;
  }

  @Override
  public List<Member> members() {
    return new ArrayList<Member>(wholes.snapshot());
  }

  /** Every object, each followed by its parts. */
  public List<Node> allNodes() {
    List<Node> all = new ArrayList<>(wholes.count());
    for (Node whole : wholes.snapshot()) {
      all.addAll(whole.withParts());
    }
    return all;
  }

  @Override
  public void addRecord(LinkRecord record) {
    Node node = memberOf(record.object());
    LinkId id = record.id();
    if (node != null && id != null) {
      rows.addId(node.object, id, false);
      for (LinkId alias : record.aliases()) {
        rows.addId(node.object, alias, true);
      }
    }
    for (SavedLink link :
        node == null ? Collections.<SavedLink>emptyList() : rows.onePerField(record)) {
      addLink(requireNonNull(node), link.field(), link.scene(), link.target());
    }
  }

  @Override
  public void addId(Member member, LinkId id) {
    hasOwnIds = true;
    // A member's IDs come in a run, so this needs no index.
    int last = targets.size() - 1;
    Object object = member.object();
    boolean alias =
        targets.hasFreeRows() ? targets.knows(object) : last >= 0 && targets.object(last) == object;
    rows.addId(object, id, alias);
  }

  @Override
  public void addSharedId(LinkId own, LinkId shared) {
    rows.addSharedId(own, shared);
  }

  @Override
  public void addLink(Member holder, String field, String targetScene, LinkId target) {
    Place place = rows.addLink(holder.object(), field, targetScene, target);
    if (place instanceof FieldPlace) {
      ((Node) holder).fieldsWithRows |= ((FieldPlace) place).bit();
    }
  }

  @Override
  public void explain(Member holder, String reason) {
    explanations.put(holder.object().getClass(), reason);
  }

  @Override
  public void addNotes(List<ForwardingNote> stored) {
    targets.notes.read(stored);
  }

  @Override
  public void setSource(SceneSource source) {
    this.source = source;
  }

  @Override
  public void keepProgress() {
    keepsProgress = true;
  }

  @Override
  public void setHooks(PlayHooks hooks) {
    this.hooks = hooks;
  }

  @Override
  public List<LinkRecord> records() {
    return writing != null ? writing : host.changes.recordsOf(this);
  }

  @Override
  public @Nullable LinkRecord recordOf(Object object) {
    return host.changes.recordOf(this, object);
  }

  @Override
  public boolean hasNewRecords() {
    // A format may have stored the links within the scene itself, and an unload clears them.
    for (int row = 0; row < links.size(); row++) {
      if (links.hasObject(row) && links.wanted(row).scene.equals(key)) {
        return true;
      }
    }
    return !links.made.isEmpty() || !links.pastHolders().isEmpty() || !targets.unsaved.isEmpty();
  }

  @Override
  public List<ForwardingNote> notes() {
    return targets.notes.toStore();
  }

  @Override
  public Object memory() {
    return new Memory(targets);
  }

  @Override
  public void resume(Object memory) {
    resumed = (Memory) memory;
  }

  @Override
  public boolean needsSave() {
    return lostId || targets.unsaved.cardinality() > targets.spare.cardinality();
  }

  @Override
  public Set<String> scenesNeeded() {
    Set<String> ids = new TreeSet<>();
    SceneDirectory.addNeeded(links, ids);
    return ids;
  }

  /** The ID that an object has in the table, or null. */
  public @Nullable LinkId liveIdOf(Object object) {
    int row = targets.rowOf(object);
    return row < 0 ? null : targets.id(row);
  }

  /** The ID that a member has by its origin, or null. One that has moved always has a row. */
  public @Nullable LinkId lastingIdOf(Node node) {
    LinkId id = LastingIds.of(node);
    Entry entry = node.whole.entry;
    return id == null ? null : (entry != null ? entry.home.key : key).translate(id);
  }

  /** Whether a target will have its ID again when the scene is next read. */
  public boolean keepsId(int row) {
    Node node = targets.unsaved.get(row) ? memberOf(targets.object(row)) : null;
    Entry entry = node == null ? null : node.whole.entry;
    return node == null
        || targets.id(row).equals(lastingIdOf(node))
        || (entry != null
            && (entry.id.equals(targets.id(row)) || entry.otherIds.contains(targets.id(row))));
  }

  /** The member that has an ID by its origin. It looks at all of them the first time. */
  public @Nullable Node withLastingId(LinkId id) {
    if (byLastingId == null) {
      byLastingId = new HashMap<>();
      for (Node node : allNodes()) {
        Entry entry = node.whole.entry;
        for (LinkId each : LastingIds.allOf(node)) {
          byLastingId.put((entry != null ? entry.home.key : key).translate(each), node);
        }
      }
    }
    Node node = byLastingId.get(id);
    return node != null && node.scene == this && !node.isGone() ? node : null;
  }

  /** Notes that the scene's file has been written. */
  public void markSaved() {
    lostId = false;
    gaveObjectsTo.clear();
    hasUnsavedObjects = false;
    targets.unsaved.and(targets.spare);
    targets.promised.clear();
    links.markSaved();
    byLastingId = null;
  }

  @Override
  public Handles handles() {
    return host.handles;
  }

  @Override
  public List<Object> partsOf(Object target) {
    Node node = find(target);
    return node == null ? Collections.emptyList() : node.parts();
  }

  @Override
  public boolean provide(LinkId id) {
    boolean mayHave = state == State.LOADED && (hasParts || !hasOwnIds);
    Node node = mayHave && !targets.notes.hasBeenGiven(id) ? withLastingId(id) : null;
    if (node != null) {
      host.changes.provide(node, id);
    }
    return node != null || (state == State.LOADED && host.changes.provideLandmark(this, id));
  }

  @Override
  public @Nullable LinkId choose(LinkId shared, Place place) {
    return host.changes.choose(this, shared, place);
  }

  @Override
  public void rowEnded(Object holder) {
    Node node = find(holder);
    if (node != null) {
      node.fieldsWithRows = 0;
    }
  }

  @Override
  public @Nullable String whyNoLinks(Object holder) {
    return explanations.get(holder.getClass());
  }

  /** The engine's name for a member. */
  public String nameOf(Node node) {
    try {
      return host.engine.nameOf(node);
    } catch (RuntimeException gone) {
      return "an object"; // An engine need not be able to place what it has destroyed.
    }
  }

  @Override
  public String describe(Object object) {
    Node node = find(object);
    Origin origin = node == null ? null : node.whole.origin;
    String words = origin == null ? null : origin.describe();
    String name = words != null || node == null ? "" : nameOf(node);
    String type = object.getClass().getName();
    return words != null ? words : name.isEmpty() ? type : name + " (" + type + ")";
  }

  @Override
  public String toString() {
    return "scene " + key;
  }
}
