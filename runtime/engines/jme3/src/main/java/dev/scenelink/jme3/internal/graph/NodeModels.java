package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.Light;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Makes the runtime's model of a scene from its root node. */
public final class NodeModels {
  private final SceneGraph graph;

  /** What is known of the roots that have been unloaded, in case they are loaded again. */
  final Map<Node, Past> pasts = Collections.synchronizedMap(new WeakHashMap<>());

  NodeModels(SceneGraph graph) {
    this.graph = graph;
  }

  /** The model of an empty scene that has no file. */
  public LiveScene ofEmpty(Node root) {
    LiveScene scene = newScene(root, null);
    scene.add(root, null);
    return scene;
  }

  /**
   * The model of a scene that has just been read, and shares nothing with the game. Any thread may
   * call.
   *
   * @throws LinkException if a record is damaged
   */
  public LiveScene ofNew(Node root) {
    return new Filler(newScene(root, null), null, false).fill();
  }

  /** The same for any node, on the manager's thread. It does not change the graph. */
  public LiveScene of(Node root, @Nullable SceneInstance instance) {
    LiveScene scene = newScene(root, instance);
    Past past = pasts.get(root);
    new Filler(scene, past == null ? null : past.origins(), true).fill();
    if (past != null) {
      scene.resume(past.memory);
    }
    return scene;
  }

  /** The model of a scene that has just been read, taken apart for {@link #take}. */
  public LiveScene ofPieces(Node root) {
    LiveScene scene = ofNew(root);
    List<Member> members = scene.members();
    for (Member member : members) {
      Spatial spatial = (Spatial) member.object();
      Member parent = spatial == root ? null : scene.memberOf(spatial.getParent());
      member.setTag(
          parent == null
              ? new FilePlace(spatial)
              : new FilePlace(
                  spatial, spatial.getParent(), (FilePlace) requireNonNull(parent.tag())));
    }
    for (Member member : members) {
      if (member.object() instanceof Node && !(member.object() instanceof AssetLinkNode)) {
        ((Node) member.object()).detachAllChildren();
      }
    }
    return scene;
  }

  /** Puts a piece into the scene that it has moved to, or that of a visit. */
  public void take(Member member) {
    Spatial spatial = (Spatial) member.object();
    FilePlace place = (FilePlace) requireNonNull(member.tag());
    member.setTag(null);
    place.put(spatial, member.scene());
    graph.transforms.start(spatial, spatial);
    graph.torches.show(member.parts(), (Node) member.scene().front());
    graph.spawned(member.scene());
  }

  /** Gives a scene's objects the origins that they have in the file that was just saved. */
  public void saved(LiveScene scene) {
    Runnable hide = graph.showAll(scene);
    FileOrigin.walk(
        SceneGraph.rootOf(scene),
        new FileOrigin.Visitor<Spatial>() {
          @Override
          public Spatial spatial(
              Spatial spatial, Origin origin, Object[] attachments, @Nullable Spatial parent) {
            Member member = scene.memberOf(spatial);
            if (member != null) {
              member.setOrigin(origin);
              member.setNote(null);
              Seen.of(member).left = null;
              Seen.of(member).hasLeftRoot = false;
              graph.transforms.start(spatial, spatial);
            }
            return spatial;
          }

          @Override
          public void attachment(Object attachment, Origin origin, Spatial host) {
            Member part = scene.memberOf(attachment);
            if (part != null && graph.hostOf(part) == host) {
              part.setOrigin(origin);
            }
          }
        });
    hide.run();
    graph.known(scene).hasChanged = false;
  }

  OpenScene open(LiveScene scene) {
    OpenScene known = new OpenScene();
    Past past = pasts.get(scene.front());
    known.isResumed = past != null;
    known.hasChanged = past != null && past.objects != null;
    return known;
  }

  private LiveScene newScene(Node root, @Nullable SceneInstance instance) {
    LiveScene scene = graph.links.newScene(requireNonNull(UserDataRecords.sceneId(root)), instance);
    scene.setFront(root);
    return scene;
  }

  /** It refers to none of the scene's objects strongly, since each leads to the root. */
  static final class Past {
    final Object memory;

    /** Null if the graph is still that of the file, so that counting gives the same origins. */
    @Nullable List<Map.Entry<WeakReference<Object>, Origin>> objects;

    Past(Object memory) {
      this.memory = memory;
    }

    @Nullable Map<Object, Origin> origins() {
      if (objects == null) {
        return null;
      }
      IdentityHashMap<Object, Origin> origins = new IdentityHashMap<>(objects.size());
      objects.forEach(entry -> origins.put(entry.getKey().get(), entry.getValue()));
      return origins;
    }
  }

  private final class Filler implements FileOrigin.Visitor<Member> {
    private final LiveScene scene;
    private final Node root;
    private final @Nullable Map<Object, Origin> remembered;
    private final boolean mayShare;
    private final List<Spatial> withUserData = new ArrayList<>();
    private final IdentityHashMap<Light, Member> movers = new IdentityHashMap<>();

    /** Adds the parts whose wholes are known only once all spatials have been seen. */
    private final List<Runnable> later = new ArrayList<>();

    Filler(LiveScene scene, @Nullable Map<Object, Origin> remembered, boolean mayShare) {
      this.scene = scene;
      this.root = SceneGraph.rootOf(scene);
      this.remembered = remembered;
      this.mayShare = mayShare;
    }

    LiveScene fill() {
      FileOrigin.walk(root, this);
      later.forEach(Runnable::run);
      UserDataRecords.read(scene, withUserData);
      return scene;
    }

    @Override
    public Member spatial(
        Spatial spatial, Origin origin, Object[] attachments, @Nullable Member parent) {
      Member member = scene.add(spatial, remembered == null ? origin : remembered.get(spatial));
      Seen.of(member).setAbove(parent == null ? null : Seen.of(parent));
      Seen.of(member).attachments = attachments;
      for (Light light : Torches.movedBy(spatial)) {
        movers.putIfAbsent(light, member);
      }
      if (!spatial.getUserDataKeys().isEmpty()) {
        withUserData.add(spatial);
      }
      return member;
    }

    @Override
    public void attachment(Object attachment, Origin counted, Member host) {
      Origin origin = remembered == null ? counted : remembered.get(attachment);
      if (attachment instanceof Control && !(attachment instanceof MotionEvent)) {
        host.addPart(attachment, origin);
      } else {
        later.add(() -> addShareable(attachment, origin, host));
      }
    }

    private void addShareable(Object part, @Nullable Origin origin, Member host) {
      Member elsewhere = mayShare ? graph.links.memberOf(part) : null;
      if (scene.memberOf(part) != null
          || (elsewhere != null && !elsewhere.scene().isOver())
          || (Attachments.isKept(part) && !Attachments.has((Spatial) host.object(), part))) {
        Seen.of(host).attachments = Seen.NO_PARTS;
        return;
      }
      Member mover = host.object() == root ? moverOf(part) : null;
      if (mover != null && mover != host) {
        graph.torches.add((Light) part, (Spatial) mover.object(), root);
      }
      (mover != null ? mover : host).addPart(part, origin);
    }

    /** An unload has emptied the control of a mover from an earlier load. */
    private @Nullable Member moverOf(Object part) {
      Spatial earlier = graph.torches.moverOf(part);
      return movers.getOrDefault(part, earlier == null ? null : scene.memberOf(earlier));
    }
  }
}
