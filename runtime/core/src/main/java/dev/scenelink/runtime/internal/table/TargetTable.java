package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A locator's rows: which objects of a scene answer to which IDs. */
public final class TargetTable extends Table {
  public final SceneNotes notes;

  /** Whether targets come one by one, as in a plain scene, so that an absent one is no alarm. */
  public boolean takesLateTargets;

  /** Whether the scene is being unloaded over several frames, so that links into it must wait. */
  public boolean leaving;

  /** Whether it has unloaded, and its rows are only waiting to be taken out of the index. */
  public boolean hasLeft;

  /** The rows that give an object a further ID. */
  private final BitSet aliases = new BitSet(0);

  /** The rows whose IDs the scene's file does not have yet. */
  public final BitSet unsaved = new BitSet(0);

  /** Those of them that a link in another scene's file leads to. */
  public final BitSet promised = new BitSet(0);

  /** Those of them that nothing outside the scene has asked for, so that no file needs them yet. */
  public final BitSet spare = new BitSet(0);

  /** The spare IDs of targets that are gone. The links of their own scene to them end quietly. */
  public final Set<LinkId> forgotten = new HashSet<>(0);

  private @Nullable Set<Object> disabled;

  public TargetTable(SceneKey scene, @Nullable TableOwner owner) {
    super(scene, owner);
    notes = new SceneNotes(scene);
  }

  public int add(Object target, LinkId id, boolean alias) {
    int row = newRow(target, id);
    makeFindable(row);
    if (alias) {
      aliases.set(row);
    }
    return row;
  }

  public void remove(int row) {
    aliases.clear(row);
    unsaved.clear(row);
    promised.clear(row);
    spare.clear(row);
    freeRow(row);
  }

  public boolean isAlias(int row) {
    return aliases.get(row);
  }

  /** The row of the target's own ID, or -1 if it has none. */
  public int rowOf(Object target) {
    int row = byObject().first(target);
    while (row != RowsByObject.END && aliases.get(row)) {
      row = byObject().next(row);
    }
    return row;
  }

  /** The target's own ID, or null if it has none. */
  public @Nullable LinkId idOf(Object target) {
    int row = rowOf(target);
    return row < 0 ? null : id(row);
  }

  @Override
  public boolean knows(Object object) {
    return rowOf(object) >= 0;
  }

  @Override
  public List<Object> objects() {
    List<Object> objects = new ArrayList<>();
    for (int row = 0; row < size(); row++) {
      if (hasObject(row) && !isAlias(row)) {
        objects.add(object(row));
      }
    }
    return objects;
  }

  /** Whether links to an object must wait although it is there. It need not have an ID. */
  public boolean isDisabled(Object object) {
    return leaving || (disabled != null && disabled.contains(object));
  }

  /** Returns whether that changed anything. */
  public boolean setDisabled(Object object, boolean value) {
    if (disabled == null && value) {
      disabled = Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>(4));
    }
    return disabled != null && (value ? disabled.add(object) : disabled.remove(object));
  }
}
