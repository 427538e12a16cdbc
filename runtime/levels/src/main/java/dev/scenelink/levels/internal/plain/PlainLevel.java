package dev.scenelink.levels.internal.plain;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.engine.LevelScene;
import dev.scenelink.levels.engine.MovedObjects;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.PreparedScene;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plain objects of one level. */
@SuppressWarnings("ReferenceEquality") // Members and the game's objects are compared by identity.
public final class PlainLevel implements LevelScene {
  final String id;
  final MovedObjects moved;

  /** Empty but for the moment of a reload. */
  List<LinkRecord> records = Collections.emptyList();

  private final PlainLevels levels;

  /** Closes the ring of members, and stands for no object. */
  private final Member end = new Member(this, "", this);

  private @Nullable PreparedScene<PlainLevel> prepared;
  private @Nullable LinkedScenes<PlainLevel> links;

  PlainLevel(PlainLevels levels, String id, MovedObjects moved) {
    this.levels = levels;
    this.id = id;
    this.moved = moved;
  }

  @Override
  public List<?> spawn(LevelObject object, @Nullable Spawner spawner) {
    links = levels.links();
    Object made = spawner == null ? null : spawner.spawn(object);
    if (made == null) {
      return Collections.emptyList();
    }
    List<Object> parts =
        made instanceof List ? new ArrayList<>((List<?>) made) : Collections.singletonList(made);
    String name = object.toString();
    Member whole = null;
    for (Object part : parts) {
      Member member = join(requireNonNull(part, "A spawner's list may not hold null."), name);
      if (whole == null) {
        whole = member;
        whole.parts = parts.size() == 1 ? Collections.emptyList() : new ArrayList<>(parts.size());
      } else {
        member.whole = whole;
        whole.parts.add(part);
      }
    }
    return parts;
  }

  /** Adds an object that was made in play. */
  public void add(Object object) {
    levels.manager.batch(
        () -> {
          requireLoaded();
          join(object, object.getClass().getName());
        });
  }

  private Member join(Object object, String name) {
    Member known = levels.members.of(object);
    if (known != null) {
      throw new LinkException(
          "This "
              + object.getClass().getName()
              + " is already in a level, as "
              + known.name
              + ". Make a new one each time. Keep what outlives a level in a plain scene.");
    }
    Member member = new Member(object, name, this);
    levels.members.add(member);
    member.insertBefore(end);
    return member;
  }

  /** Takes a member over from another level. */
  void take(Member member) {
    member.leaveRing();
    member.insertBefore(end);
    member.level = this;
  }

  void requireLoaded() {
    if (!isLoaded()) {
      throw new LinkException("The level " + id + " is not loaded. Load it first.");
    }
  }

  @Override
  public void prepare(List<LinkRecord> records, @Nullable SceneInstance instance) {
    prepared = requireNonNull(links).prepare(this, records, instance);
  }

  @Override
  public boolean load(FrameBudget budget) {
    if (!levels.links().load(requireNonNull(prepared), budget)) {
      return false;
    }
    prepared = null;
    return true;
  }

  @Override
  public void replace(LevelScene old, List<LinkRecord> records) {
    this.records = records;
    levels.links().reload((PlainLevel) old, this);
  }

  @Override
  public boolean unload(FrameBudget budget) {
    if (prepared != null) {
      levels.links().abandon(prepared);
      prepared = null;
    }
    if (isLoaded() && !levels.links().unload(this, budget)) {
      return false;
    }
    records = Collections.emptyList();
    while (end.next != end) {
      if (budget.isSpent()) {
        return false;
      }
      levels.dismiss(end.next);
    }
    return true;
  }

  @Override
  public boolean isLoaded() {
    return links != null && links.isLoaded(this);
  }

  @Override
  public List<?> objects() {
    List<Object> objects = new ArrayList<>();
    for (Member member = end.next; member != end; member = member.next) {
      objects.add(member.object);
    }
    return objects;
  }

  @Override
  public Object handle() {
    throw new IllegalStateException("A level of plain objects has no engine's scene. Call all.");
  }
}
