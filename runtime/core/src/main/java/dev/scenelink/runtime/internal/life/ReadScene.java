package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.model.Holders;
import dev.scenelink.runtime.internal.model.LastingIds;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.scene.Records;
import dev.scenelink.runtime.internal.scene.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A scene whose objects all exist once its file is read, as a source of single ones. */
public final class ReadScene implements SceneSource {
  /** Moves an object out of the engine's form of a scene that was only read. */
  public interface Taker {
    void take(Member member);
  }

  private final List<Origin> origins = new ArrayList<>();
  private final Map<LinkId, Integer> positions = new HashMap<>();
  private final @Nullable Callable<LoadedScene> reader;
  private final @Nullable Taker taker;
  private final BitSet taken = new BitSet();
  private LoadedScene scene;
  private List<Node> wholes;
  private boolean hasPartIds;

  private ReadScene(
      LoadedScene scene, @Nullable Callable<LoadedScene> reader, @Nullable Taker taker) {
    this.scene = scene;
    this.reader = reader;
    this.taker = taker;
    this.wholes = withOrigins(scene);
    for (Node whole : wholes) {
      index(whole, origins.size());
      origins.add(requireNonNull(whole.origin));
    }
  }

  /** The source that a loading scene would have, for matching its progress. It spawns nothing. */
  static SceneSource viewOf(LoadedScene scene) {
    return new ReadScene(scene, null, null);
  }

  public static SceneSource of(World world, Callable<LiveScene> read, Taker taker)
      throws Exception {
    Callable<LoadedScene> reader = () -> finishTables(world, (LoadedScene) read.call());
    return new ReadScene(reader.call(), reader, taker);
  }

  /** Completes the tables of a scene that has been filled. Any thread may call. */
  static LoadedScene finishTables(World world, LoadedScene scene) {
    scene.members.enterAll(0);
    if (scene.resumed != null) {
      scene.resumed.restore(scene);
    }
    Set<LinkId> taken = new HashSet<>();
    Holders holders = scene.members.holders;
    for (int i = 0; i < holders.end(); i++) {
      Node holder = holders.at(i);
      if (holder != null && (holders.mayLackRow(i) || holders.type(i).hasLinkObjects)) {
        adoptReferences(world, holder, taken);
      }
    }
    scene.targets.trim();
    scene.links.trim();
    if (scene.source != null) {
      scene.expect(0, scene.source.origins().size());
    }
    if (world.linking.posted.hasBudget()) {
      // The first frame that asks about one of the scene's objects would else pay for this.
      scene.targets.indexByObject();
      scene.links.indexByObject();
    }
    return scene;
  }

  /** What a format has put in a link field from within the scene is a link of the file like any. */
  private static void adoptReferences(World world, Node holder, Set<LinkId> taken) {
    LoadedScene scene = holder.scene;
    for (Map.Entry<String, Object> value : world.values.withoutRows(holder).entrySet()) {
      Node target = scene.memberOf(value.getValue());
      if (target != null) {
        LinkId id = scene.targets.idOf(target.object);
        if (id == null) {
          for (int row = taken.isEmpty() ? 0 : scene.targets.size();
              row < scene.targets.size();
              row++) {
            taken.add(scene.targets.id(row));
          }
          id = scene.ids.liveIdOf(target);
          id = id != null && taken.add(id) ? id : LinkId.random();
          world.ids.give(scene, target.object, id, false, true);
        }
        scene.addLink(holder, value.getKey(), scene.key.id, scene.key.translate(id));
      }
    }
    if (world.recorder.attachLinks(holder.object)) {
      scene.withPresetLinks.add(holder);
    }
  }

  private static List<Node> withOrigins(LoadedScene scene) {
    List<Node> found = new ArrayList<>();
    for (Node whole : scene.members.wholes.snapshot()) {
      if (whole.origin != null) {
        found.add(whole);
      }
    }
    return found;
  }

  private void index(Node node, int position) {
    for (LinkId id : LastingIds.allOf(node)) {
      if (!positions.containsKey(id)) {
        positions.put(id, position);
      }
    }
    for (int row : scene.targets.rowsOf(node.object)) {
      positions.put(scene.key.translate(scene.targets.id(row)), position);
    }
  }

  @Override
  public List<Origin> origins() {
    return origins;
  }

  @Override
  public int[] find(LinkId id) {
    // The progress knows objects, so a load has no use for the IDs of parts.
    if (!positions.containsKey(id) && !hasPartIds && reader != null) {
      hasPartIds = true;
      for (int i = 0; i < wholes.size(); i++) {
        for (Node part = wholes.get(i).nextPart(); part != null; part = part.nextPart()) {
          index(part, i);
        }
      }
    }
    Integer position = positions.get(id);
    return position == null ? new int[0] : new int[] {position};
  }

  @Override
  public @Nullable Member spawn(int position, LiveScene into) {
    if (taken.get(position)) {
      readAgain();
    }
    taken.set(position);
    Node whole = wholes.get(position);
    Member member = into.add(whole.object, whole.origin);
    member.setTag(whole.tag());
    for (Node node : whole.withParts()) {
      if (node.isPart()) {
        member.addPart(node.object, node.origin).setTag(node.tag());
      }
    }
    for (Node node : whole.withParts()) {
      LinkRecord record = Records.allOf(scene, node.object);
      if (record != null) {
        into.addRecord(record);
      }
    }
    requireNonNull(taker).take(member);
    return member;
  }

  /** An object that has been handed out may have been changed in any way. */
  private void readAgain() {
    try {
      scene = requireNonNull(reader).call();
    } catch (Exception e) {
      throw new LinkException("Scene " + scene.key + " cannot be read again. " + e.getMessage(), e);
    }
    Map<LinkId, Node> fresh = new HashMap<>();
    for (Node whole : withOrigins(scene)) {
      fresh.put(requireNonNull(whole.origin).id(), whole);
    }
    for (int i = 0; i < origins.size(); i++) {
      Node same = fresh.get(origins.get(i).id());
      if (same == null) {
        throw new LinkException(
            "The file of scene " + scene.key + " has changed while in use. Load the scene once.");
      }
      wholes.set(i, same);
    }
    taken.clear();
  }

  @Override
  public @Nullable LinkAddress destinationOf(LinkId id) {
    return scene.targets.notes.destinationOf(id, null);
  }
}
