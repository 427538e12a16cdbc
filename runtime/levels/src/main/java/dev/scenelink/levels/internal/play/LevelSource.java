package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.folder.PropertyPair;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One reading of a level, from which the runtime has its objects spawned. Its root comes first. */
public final class LevelSource implements SceneSource {
  public final LevelGuide guide;

  private final Content content;
  private final Spawners spawners;
  private final LevelEngine engine;
  private final References references;
  private final @Nullable LiveScene own;
  private final List<DrawnObject> origins;
  private final Runnable onStart;
  private int highestNumber;
  private volatile @Nullable Map<LinkId, int[]> positions;

  /**
   * Any thread may make one.
   *
   * @param own the scene that the level is to be loaded as, or null if only single objects are
   *     wanted
   * @param onStart runs as the spawning of that scene starts
   */
  public LevelSource(
      LevelContent level,
      List<PropertyPair> pairs,
      Spawners spawners,
      LevelEngine engine,
      @Nullable LiveScene own,
      Consumer<LevelSource> onStart) {
    this.content = (Content) level;
    this.spawners = spawners;
    this.own = own;
    this.onStart = () -> onStart.accept(this);
    this.origins = new ArrayList<>(level.objects().size() + 1);
    boolean hasIids = ((Item) level.root()).linkId != null;
    origins.add(DrawnObject.of((Item) level.root(), true, spawners));
    origins.get(0).isRoot = true;
    for (LevelObject object : level.objects()) {
      origins.add(
          DrawnObject.of(
              (Item) object,
              ((Item) object).hasLastingId || (hasIids && object.node() < 0),
              spawners));
      highestNumber = Math.max(highestNumber, ((Item) object).number);
    }
    this.guide = new LevelGuide(content, origins);
    this.references = new References(spawners.scenes, level, pairs, guide);
    this.engine = engine.open(level, own);
  }

  /** Returns a member, unless that is what was spawned for a level itself, or a part of it. */
  public static Member requireMovable(Member member) {
    Origin origin = member.whole().origin();
    if (origin instanceof DrawnObject && ((DrawnObject) origin).isRoot) {
      throw new LinkException(
          "This "
              + member.object().getClass().getName()
              + " stands for a level itself, so it cannot move to another.");
    }
    return member;
  }

  @Override
  public List<? extends Origin> origins() {
    return origins;
  }

  @Override
  public int[] find(LinkId id) {
    Map<LinkId, int[]> known = positions;
    if (known == null) {
      known = new HashMap<>(origins.size() * 3);
      for (int i = 0; i < origins.size(); i++) {
        index(known, origins.get(i).id(), i);
        for (LinkId alias : origins.get(i).aliases()) {
          index(known, alias, i);
        }
        for (LinkId shared : origins.get(i).item.sharedAliases()) {
          index(known, shared, i);
        }
      }
      positions = known;
    }
    int[] found = known.get(id);
    return found == null
        ? new int[0]
        : found.length == 1 ? found : Arrays.copyOfRange(found, 1, found[0] + 1);
  }

  /** One position stands alone. Several follow their count, in an array with room to spare. */
  private static void index(Map<LinkId, int[]> known, LinkId id, int position) {
    int[] found = known.get(id);
    if (found == null) {
      found = new int[] {position};
    } else if (found.length == 1) {
      found = new int[] {2, found[0], position};
    } else {
      found = found[0] + 1 == found.length ? Arrays.copyOf(found, found.length * 2) : found;
      found[++found[0]] = position;
    }
    known.put(id, found);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A scene has no other identity.
  public @Nullable Member spawn(int position, LiveScene into) {
    LevelObject object = objectAt(position, into);
    DrawnObject origin = origins.get(position);
    Spawner spawner = position == 0 ? spawners.level : spawners.of(object);
    Member whole = spawners.spawn(engine, object, origin, spawner, into);
    if (whole == null) {
      guide.leaveOut(position);
      trimAfterLast(position, into);
      return null;
    }
    into.addId(whole, origin.id());
    for (int i = 0; i < object.aliases().size(); i++) {
      into.addId(whole, object.aliases().get(i));
    }
    engine.added(object, whole);
    if (spawner != null) {
      references.give(object, whole, into, into == own);
    }
    trimAfterLast(position, into);
    return whole;
  }

  @Override
  public void skip(int position, LiveScene into) {
    engine.skip(objectAt(position, into), into);
    trimAfterLast(position, into);
  }

  /** A name is shared even with those who are dead or elsewhere. */
  @SuppressWarnings("ReferenceEquality") // As above.
  private LevelObject objectAt(int position, LiveScene into) {
    LevelObject object = position == 0 ? content.root() : content.objects().get(position - 1);
    if (into == own && position == 0) {
      onStart.run();
      content
          .warnings()
          .forEach(warning -> spawners.scenes.warn(String.valueOf(warning.getMessage())));
    }
    for (LinkId shared : into == own ? object.sharedAliases() : Collections.<LinkId>emptyList()) {
      into.addSharedId(origins.get(position).id(), shared);
    }
    return object;
  }

  /** The last object's references must be in first, or the guide would grow again. */
  @SuppressWarnings("ReferenceEquality") // As above.
  private void trimAfterLast(int position, LiveScene into) {
    if (into == own && position == origins.size() - 1) {
      guide.trim();
    }
  }

  @Override
  public int highestNumber() {
    return highestNumber;
  }
}
