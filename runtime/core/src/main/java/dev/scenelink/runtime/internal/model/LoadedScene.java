package dev.scenelink.runtime.internal.model;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.PlayHooks;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.place.Place;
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
  public final Members members;
  public final FileRows rows;
  public final LastingIds ids;
  public final boolean isVisit;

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

  /** In a level every object has a row, so that only a part can have an ID that none has. */
  public boolean hasOwnIds;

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

  private @Nullable Object front;

  public LoadedScene(Host host, SceneKey key, boolean isVisit) {
    this.host = host;
    this.key = key;
    this.isVisit = isVisit;
    this.targets = new TargetTable(key, this);
    this.links = new LinkTable(key, this);
    this.members = new Members(this, host);
    this.rows = new FileRows(this, targets, links, host.binder);
    this.ids = new LastingIds(this);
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
  public void expect(int memberCount, int records) {
    members.table.reserve(state == State.NEW ? memberCount : 0);
    targets.expect(records);
    links.expect(records);
  }

  @Override
  public Member add(Object object, @Nullable Origin origin) {
    return members.add(object, origin, null);
  }

  @Override
  public @Nullable Node memberOf(Object object) {
    Node node = state == State.CLOSED ? null : members.find(object);
    return node != null && node.scene == this ? node : null;
  }

  @Override
  public List<Member> members() {
    return Collections.<Member>unmodifiableList(members.wholes.snapshot());
  }

  @Override
  public void addRecord(LinkRecord record) {
    Node node = memberOf(record.object());
    if (node != null) {
      rows.addRecord(node, record);
    }
  }

  @Override
  public void addId(Member member, LinkId id) {
    hasOwnIds = true;
    rows.addNextId((Node) member, id);
  }

  @Override
  public void addSharedId(LinkId own, LinkId shared) {
    rows.addSharedId(own, shared);
  }

  @Override
  public void addLink(Member holder, String field, String targetScene, LinkId target) {
    rows.addLink((Node) holder, field, targetScene, target);
  }

  @Override
  public void explain(Member holder, String reason) {
    rows.explanations.put(holder.object().getClass(), reason);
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
    members.hooks = hooks;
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
    return !links.made.isEmpty() || !links.ended.holders().isEmpty() || !targets.unsaved.isEmpty();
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

  /** Notes that the scene's file has been written. */
  public void markSaved() {
    lostId = false;
    gaveObjectsTo.clear();
    hasUnsavedObjects = false;
    targets.unsaved.and(targets.spare);
    targets.promised.clear();
    links.markSaved();
    ids.forget();
  }

  @Override
  public Handles handles() {
    return host.handles;
  }

  @Override
  public List<Object> partsOf(Object target) {
    Node node = members.find(target);
    return node == null ? Collections.emptyList() : node.parts();
  }

  @Override
  public boolean provide(LinkId id) {
    boolean mayHave = state == State.LOADED && (members.hasParts || !hasOwnIds);
    Node node = mayHave && !targets.notes.hasBeenGiven(id) ? ids.find(id) : null;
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
  public void rowChanged(Object holder, Place place, boolean hasRow) {
    Node node = place.bit() == 0 ? null : members.find(holder);
    if (node != null) {
      node.scene.members.holders.setHasRow(node, place, hasRow && node.scene == this);
    }
  }

  @Override
  public @Nullable String whyNoLinks(Object holder) {
    return rows.explanations.get(holder.getClass());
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
    Node node = members.find(object);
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
