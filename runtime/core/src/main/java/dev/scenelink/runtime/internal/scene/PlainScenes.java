package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.internal.link.Disabling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scenes that hold any objects, and that have no engine but this. */
public final class PlainScenes {
  private final Map<String, Members> byId = new HashMap<>();
  private final IdentityHashMap<Object, Member> members = new IdentityHashMap<>();
  private final EngineScenes<Members> peers = new EngineScenes<>(new Engine());

  private final RecordReader reader;
  private final Loader loader;
  private final Relocation relocation;
  private final Disabling disabling;
  private final TargetIds ids;
  private final SceneSearch search;

  public PlainScenes(
      RecordReader reader,
      Loader loader,
      Relocation relocation,
      Disabling disabling,
      TargetIds ids,
      SceneSearch search) {
    this.reader = reader;
    this.loader = loader;
    this.relocation = relocation;
    this.disabling = disabling;
    this.ids = ids;
    this.search = search;
    peers.hasFiles = false;
  }

  /** The scene with an id, which is loaded now if it was not. */
  public LoadedScene<?> open(String id) {
    Members scene = byId.get(id);
    if (scene == null) {
      scene = new Members(id);
      LoadedScene<Members> tables =
          reader.read(peers, scene, Collections.<LinkRecord>emptyList(), null);
      loader.start(tables);
      loader.load(Collections.singletonList(tables));
      byId.put(id, scene);
    }
    return tablesOf(scene);
  }

  public void add(String id, Object object) {
    LoadedScene<?> to = open(id);
    LoadedScene<?> from = search.quickSceneOf(object);
    if (from != null && from.peers != peers) {
      throw new LinkException(
          "This "
              + object.getClass().getName()
              + " is in scene "
              + from.key
              + ", so it cannot be added to the plain scene \""
              + id
              + "\". Link to it where it is, or take it out of that scene first.");
    }
    if (from != to) {
      forget(object);
      Member member = new Member(object, requireNonNull(byId.get(id)));
      members.put(object, member);
      member.scene.inOrder.add(member);
      if (from != null) {
        relocation.move(from, to, Collections.singletonList(object));
      }
    }
  }

  public void add(String id, Object object, String name) {
    LoadedScene<?> scene = open(id);
    LinkId named = LinkId.derive(id, name);
    LoadedScene<?> before = sceneOf(object);
    LinkId own = before == null ? null : before.liveIdOf(object);
    if (own == null ? ids.isTaken(named) : !own.equals(named)) {
      throw new LinkException(
          own == null
              ? "The name \""
                  + name
                  + "\" is taken in the plain scene \""
                  + id
                  + "\". Remove the object that has it, or choose another."
              : "This "
                  + object.getClass().getName()
                  + " has an ID already, so it cannot be named \""
                  + name
                  + "\". Add it without a name.");
    }
    add(id, object);
    requireNonNull(members.get(object)).name = name;
    ids.setSavedId(scene, object, named);
  }

  public void remove(String id, Object object) {
    if (contains(id, object)) {
      relocation.destroy(open(id), Collections.singletonList(object));
      forget(object);
    }
  }

  public void setEnabled(String id, Object object, boolean enabled) {
    if (!contains(id, object)) {
      throw new LinkException(
          "This "
              + object.getClass().getName()
              + " is not in the plain scene \""
              + id
              + "\". Add it first.");
    }
    disabling.set(open(id).targets, Collections.singletonList(object), !enabled);
  }

  public boolean contains(String id, Object object) {
    Member member = members.get(object);
    return member != null && member.scene.id.equals(id);
  }

  public List<Object> objects(String id) {
    List<Object> objects = new ArrayList<>();
    Members scene = byId.get(id);
    for (Member member : scene == null ? Collections.<Member>emptySet() : scene.inOrder) {
      objects.add(member.object);
    }
    return objects;
  }

  public void close(String id) {
    Members scene = byId.get(id);
    if (scene != null) {
      loader.unload(tablesOf(scene), false);
      byId.remove(id);
      for (Member member : scene.inOrder) {
        members.remove(member.object);
      }
    }
  }

  /** Call this once the manager has unloaded everything. */
  public void clear() {
    byId.clear();
    members.clear();
  }

  /** The plain scene that an object is in, or null. */
  @Nullable LoadedScene<?> sceneOf(Object object) {
    return peers.quickSceneOf(object);
  }

  SceneEngine<?> engine() {
    return peers.engine;
  }

  /**
   * Takes out an object whose ID another is about to get, so that the links to it go to that one.
   */
  void replace(Object object) {
    relocation.replace(requireNonNull(sceneOf(object)), object);
    forget(object);
  }

  private LoadedScene<Members> tablesOf(Members scene) {
    return requireNonNull(peers.get(scene));
  }

  private void forget(Object object) {
    Member member = members.remove(object);
    if (member != null) {
      member.scene.inOrder.remove(member);
    }
  }

  private static final class Members {
    final String id;
    final Set<Member> inOrder = new LinkedHashSet<>();

    Members(String id) {
      this.id = id;
    }
  }

  private static final class Member {
    final Object object;
    final Members scene;
    String name = "";

    Member(Object object, Members scene) {
      this.object = object;
      this.scene = scene;
    }
  }

  private final class Engine implements SceneEngine<Members> {
    @Override
    public String idOf(Members scene) {
      return scene.id;
    }

    @Override
    public List<?> objectsOf(Members scene) {
      return objects(scene.id);
    }

    @Override
    public String pathOf(Members scene, Object object) {
      Member member = members.get(object);
      return member == null ? "" : member.name;
    }

    @Override
    public List<LinkRecord> storedRecords(Members scene) {
      return Collections.emptyList();
    }

    @Override
    public void storeRecords(Members scene, List<LinkRecord> records) {}

    @Override
    public @Nullable Members sceneOf(Object object) {
      Member member = members.get(object);
      return member == null ? null : member.scene;
    }

    @Override
    public boolean findsEveryObject() {
      return true;
    }

    @Override
    public boolean linksWithinScenes() {
      return true;
    }

    @Override
    public boolean canLoadAgain(Members scene) {
      return false;
    }

    /** A plain object's {@code int} link uses the handles of whichever engine has some. */
    @Override
    public int handleOf(Object object) {
      int handle = -1;
      for (EngineScenes<?> other : search.engines()) {
        handle = handle != -1 || other == peers ? handle : other.engine.handleOf(object);
      }
      return handle;
    }

    @Override
    public @Nullable Object objectOf(int handle) {
      Object object = null;
      for (EngineScenes<?> other : search.engines()) {
        object = object != null || other == peers ? object : other.engine.objectOf(handle);
      }
      return object;
    }
  }
}
