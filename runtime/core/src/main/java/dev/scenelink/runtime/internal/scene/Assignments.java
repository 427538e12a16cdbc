package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.Holders;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.Containers;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HandlePlace;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.LinkCells;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.Lookahead;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the link fields that game code has assigned, which nothing announces. They must become
 * links before their targets go, so the fields that could hold an object are read before it unloads
 * or dies. Deaths have each field read at most once in a frame. Those who die after that are
 * remembered, and cost one more reading: in a later frame, or as soon as a pool hands one of them
 * to a scene again.
 */
public final class Assignments {
  /** So many more may be remembered than there are holders, which bounds a game without frames. */
  private static final int SPARE_ROOM = 64;

  private static final long NANOS_A_FIELD = 30;
  private static final long ALL_KINDS = -1;

  private final Linking linking;
  private final SceneList scenes;
  private final Recorder recorder;

  /** The {@linkplain Place#kind kinds} of field that have been read in this frame. */
  private long kindsRead;

  /** The kinds that have not been read since an object that they could hold has gone. */
  private long kindsDue;

  private int holdersRead;

  /** Whether an object has changed scenes since the last reading, and stretched a reference. */
  boolean anyMoved;

  Assignments(Linking linking, SceneList scenes, Recorder recorder) {
    this.linking = linking;
    this.scenes = scenes;
    this.recorder = recorder;
  }

  /** Call it as each frame starts. */
  public void startFrame() {
    boolean isDue = (kindsDue & ~kindsRead) != 0 && !linking.batch.isInStep();
    kindsRead = 0;
    if (isDue) {
      linking.batch.look(() -> read(kindsDue, false));
    }
  }

  /** Notes that an object has left play. It may be called at any time. */
  public void noteGone(Node node, @Nullable LinkAddress address) {
    if (node.type.mayBeTarget
        || (node.type.mayHaveHandle
            && !node.isPart()
            && node.scene.host.engine instanceof Handles)) {
      recorder.gone.put(node.object, address);
      kindsDue |= node.type.concerns;
    }
  }

  /** Call it in a step, once the links to those who have gone are cleared. */
  public void afterDeaths() {
    long due = recorder.gone.size() > holdersRead + SPARE_ROOM ? kindsDue : kindsDue & ~kindsRead;
    if (due != 0) {
      read(due, false);
    }
  }

  /** Call it in a step, before some scenes unload. It reads all of their own fields too. */
  public void beforeUnloading(List<LoadedScene> leaving) {
    long kinds = kindsDue | linking.binder.landmarkKinds(); // Even an empty level has those.
    for (LoadedScene scene : leaving) {
      kinds |= scene.members.concerns;
    }
    read(kinds, false);
    for (LoadedScene scene : leaving) {
      if (scene.isIndexed && !scene.isOver()) {
        read(scene, ~kinds, false);
      }
    }
  }

  void beforeJoining(Object object) {
    if (!recorder.gone.isEmpty()
        && recorder.gone.containsKey(object)
        && !linking.batch.isInStep()) {
      linking.batch.look(() -> read(kindsDue, false));
    }
  }

  /** Call it in a step, before listing links. */
  public void afterMoves() {
    if (anyMoved) {
      read(false);
    }
  }

  /** Call it in a step, before a save reads some fields by itself. */
  public void beforeSaving() {
    if (anyMoved || !recorder.gone.isEmpty()) {
      read(false);
    }
  }

  /** A cautious guess at the time that a reading takes. */
  public long nanosToRead() {
    long fields = 0;
    for (LoadedScene scene : scenes.all()) {
      fields += scene.members.holders.count() + scene.links.size();
    }
    return fields * NANOS_A_FIELD;
  }

  /** Reads every link field. Call it in a step. See {@link Recorder#adopt} for the parameter. */
  public void read(boolean forProgress) {
    read(ALL_KINDS, forProgress);
    anyMoved = false;
  }

  /** The same for one scene. */
  public void read(LoadedScene scene, boolean forProgress) {
    read(scene, ALL_KINDS, forProgress);
  }

  private void read(long kinds, boolean forProgress) {
    if (kinds == 0) {
      return;
    }
    holdersRead = 0;
    for (LoadedScene scene : scenes.all()) {
      if (scene.isIndexed && !scene.isOver()) {
        read(scene, kinds, forProgress);
        holdersRead += scene.members.holders.count();
      }
    }
    for (LinkTable table : linking.directory.handMadeResolvers.all()) {
      for (Object holder : table.objects()) {
        if (scenes.inPlay(holder) == null) {
          recorder.adopt(linking.directory.handMadeResolvers.of(holder), holder, false);
        }
      }
    }
    kindsRead |= kinds;
    kindsDue &= ~kinds;
    if (kindsDue == 0) {
      recorder.gone.clear();
    }
  }

  /** Reads the fields that have rows through those, and then the others. */
  private void read(LoadedScene scene, long kinds, boolean forProgress) {
    Holders holders = scene.members.holders;
    if ((holders.kinds & kinds) == 0) {
      return;
    }
    LinkTable table = scene.links;
    for (int row = 0; row < table.size(); row++) {
      linking.index.lookahead.beforeReading(table, row);
      if (table.hasObject(row)
          && (table.place(row).kind() & kinds) != 0
          && !linking.linker.stands(table, row)) {
        linking.linker.endLink(table, row);
      }
    }
    holders.walks++;
    for (int i = 0, ahead = 0; i < holders.end(); i++) {
      if (holders.mayLackRow(i) && i >= ahead) {
        holders.lookAhead(linking.index.lookahead, i);
        ahead = i + Lookahead.ROWS;
      }
      if (holders.mayLackRow(i) && !isSettled(holders, i, kinds, forProgress)) {
        recorder.adopt(requireNonNull(holders.at(i)), forProgress);
      }
    }
    holders.walks--;
  }

  /** Whether a quick look shows that a holder has no value which could become a link. */
  private boolean isSettled(Holders holders, int position, long kinds, boolean forProgress) {
    HolderClass type = holders.type(position);
    try {
      for (int i = 0; i < type.fields.size(); i++) {
        FieldPlace field = type.fields.get(i);
        if ((field.kind() & kinds) != 0
            && holders.mayLackRow(position, field)
            && !(field.isPlain() && field.get(holders.object(position)) == null)
            && !isSettled(requireNonNull(holders.at(position)), field, forProgress)) {
          return false;
        }
      }
    } catch (RuntimeException e) {
      return !forProgress; // A getter may throw while its field is empty.
    }
    return type.proxies.isEmpty() || (type.holds & kinds) == 0;
  }

  private boolean isSettled(Node holder, FieldPlace field, boolean forProgress) {
    if (field.field.isLink()) {
      return LinkCells.isSettled(field, holder.object);
    }
    Object value = field.get(holder.object);
    if (value == null || field.isHandle()) {
      return value == null || (Integer) value == HandlePlace.EMPTY;
    } else if (!field.hasSlots()) {
      return !forProgress
          && scenes.members.get(value) == null
          && !recorder.gone.containsKey(value)
          && !(value instanceof Landmark);
    }
    int unexplained = Containers.countElements(value);
    SlotList list = unexplained == 0 ? null : holder.scene.links.lists.get(holder.object, field);
    for (int i = 0; list != null && i < list.size(); i++) {
      unexplained -= holder.scene.links.state(list.get(i).row) == LinkTable.LINKED ? 1 : 0;
    }
    return unexplained == 0;
  }

  public void reset() {
    recorder.gone.clear();
    kindsRead = 0;
    kindsDue = 0;
  }
}
