package dev.scenelink.levels.internal.plain;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.engine.LevelScene;
import dev.scenelink.levels.engine.MovedObjects;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SceneEngine;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Knows which level each plain object is in, and tells the runtime what becomes of it. */
@SuppressWarnings("ReferenceEquality") // The game's objects are compared by identity.
public final class PlainLevels implements LevelEngine {
  /** What is told of each object or part that leaves play. */
  public Consumer<Object> disposer = object -> {};

  final CrossSceneReferenceManager manager;
  final Members members = new Members();
  private @Nullable LinkedScenes<PlainLevel> links;

  public PlainLevels(CrossSceneReferenceManager manager) {
    this.manager = manager;
  }

  @Override
  public LevelScene create(LevelContent level, MovedObjects moved) {
    return new PlainLevel(this, level.info().id(), moved);
  }

  /** Made on first use, so that opening a project does not claim the manager's thread. */
  LinkedScenes<PlainLevel> links() {
    if (links == null) {
      View view = new View();
      links = new LinkedScenes<>(manager, view);
      links.keepProgress(view);
    }
    return links;
  }

  public void destroy(Object object) {
    manager.batch(
        () -> {
          Member member = members.of(object);
          if (member != null && member.level.isLoaded()) {
            links().destroyed(member.level, member.withParts());
            dismiss(member);
          }
        });
  }

  public void move(Object object, LevelScene level) {
    manager.batch(
        () -> {
          Member member = require(object);
          PlainLevel from = member.level;
          PlainLevel to = (PlainLevel) level;
          to.requireLoaded();
          if (from != to) {
            List<Object> all = (member.whole != null ? member.whole : member).withParts();
            all.forEach(each -> to.take(requireNonNull(members.of(each))));
            links().moved(from, to, all);
          }
        });
  }

  public void setEnabled(Object object, boolean enabled) {
    manager.batch(
        () -> {
          Member member = require(object);
          if (enabled) {
            links().enabled(member.level, member.withParts());
          } else {
            links().disabled(member.level, member.withParts());
          }
        });
  }

  private Member require(Object object) {
    Member member = members.of(object);
    if (member == null || !member.level.isLoaded()) {
      throw new LinkException(
          "This " + object.getClass().getName() + " is in no loaded level. Add it to one first.");
    }
    return member;
  }

  /** Forgets a member and its parts, and then has the game dispose of them. */
  void dismiss(Member member) {
    if (member.whole != null) {
      member.whole.parts.removeIf(part -> part == member.object);
    }
    List<Object> all = member.withParts();
    for (Object object : all) {
      Member each = requireNonNull(members.of(object));
      members.remove(each);
      each.leaveRing();
    }
    for (Object object : all) {
      try {
        disposer.accept(object);
      } catch (RuntimeException e) {
        manager.warn("What was given to onDespawn threw for " + member.name + ": " + e);
      }
    }
  }

  /** The levels as the runtime sees them. */
  private final class View implements SceneEngine<PlainLevel>, ProgressEngine<PlainLevel> {
    @Override
    public String idOf(PlainLevel level) {
      return level.id;
    }

    @Override
    public List<?> objectsOf(PlainLevel level) {
      return level.objects();
    }

    @Override
    public String pathOf(PlainLevel level, Object object) {
      Member member = members.of(object);
      return member != null ? member.name : object.getClass().getName();
    }

    @Override
    public List<LinkRecord> storedRecords(PlainLevel level) {
      return level.records;
    }

    @Override
    public void storeRecords(PlainLevel level, List<LinkRecord> records) {
      level.records = records;
    }

    @Override
    public boolean dropRecords(PlainLevel level) {
      level.records = Collections.emptyList();
      return true;
    }

    @Override
    public @Nullable PlainLevel sceneOf(Object object) {
      Member member = members.of(object);
      return member == null ? null : member.level;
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
    public boolean canLoadAgain(PlainLevel level) {
      return false;
    }

    @Override
    public List<?> partsOf(Object target) {
      Member member = members.of(target);
      return member == null ? Collections.emptyList() : member.parts;
    }

    @Override
    public String whyNoLinks(PlainLevel level, Object holder) {
      return holder.getClass().getName()
          + " has no link field to take this reference. Give it one of that name, with"
          + " @CrossSceneReference. If it has one, the annotation processor did not run.";
    }

    @Override
    public void remove(PlainLevel level, List<?> objects) {
      for (Object object : objects) {
        Member member = members.of(object);
        if (member != null) {
          dismiss(member);
        }
      }
    }

    @Override
    public List<LinkRecord> fetch(PlainLevel level, String fromScene, Set<LinkId> ids) {
      return level.moved.fetch(fromScene, ids);
    }
  }
}
