package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.Containers;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HandlePlace;
import dev.scenelink.runtime.internal.place.LinkCells;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the link fields that game code has assigned, which nothing announces. They must become
 * links before their targets go, so all fields are read before an unload and at the first death of
 * a frame. Those who die later in that frame are remembered, and cost one more reading: in a later
 * frame, or as soon as a pool hands one of them to a scene again.
 */
public final class Assignments {
  /** So many more may be remembered than there are holders, which bounds a game without frames. */
  private static final int SPARE_ROOM = 64;

  private final Linking linking;
  private final SceneList scenes;
  private final Recorder recorder;
  private boolean readInThisFrame;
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
    boolean isDue = !readInThisFrame && !recorder.gone.isEmpty() && !linking.batch.isInStep();
    readInThisFrame = false;
    if (isDue) {
      linking.batch.look(() -> read(false));
    }
  }

  /** Notes that an object has left play. It may be called at any time. */
  public void noteGone(Node node, @Nullable LinkAddress address) {
    if (node.type.mayBeTarget
        || (node.type.mayHaveHandle
            && !node.isPart()
            && node.scene.host.engine instanceof Handles)) {
      recorder.gone.put(node.object, address);
    }
  }

  /** Call it in a step, once the links to those who have gone are cleared. */
  public void afterDeaths() {
    if (!recorder.gone.isEmpty()
        && (!readInThisFrame || recorder.gone.size() > holdersRead + SPARE_ROOM)) {
      read(false);
    }
  }

  void beforeJoining(Object object) {
    if (!recorder.gone.isEmpty()
        && recorder.gone.containsKey(object)
        && !linking.batch.isInStep()) {
      linking.batch.look(() -> read(false));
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
      fields += scene.holders.count() + scene.links.size();
    }
    return fields * 10;
  }

  /** Reads every link field. Call it in a step. See {@link Recorder#adopt} for the parameter. */
  public void read(boolean forProgress) {
    holdersRead = 0;
    for (LoadedScene scene : scenes.all()) {
      if (scene.isIndexed && !scene.isOver()) {
        read(scene, forProgress);
        holdersRead += scene.holders.count();
      }
    }
    for (LinkTable table : linking.directory.handMadeResolvers.all()) {
      for (Object holder : table.objects()) {
        if (scenes.inPlay(holder) == null) {
          recorder.adopt(linking.directory.handMadeResolvers.of(holder), holder, false);
        }
      }
    }
    recorder.gone.clear();
    readInThisFrame = true;
    anyMoved = false;
  }

  /** Reads the fields that have rows through those, and then the others. */
  public void read(LoadedScene scene, boolean forProgress) {
    LinkTable table = scene.links;
    for (int row = 0; row < table.size(); row++) {
      linking.index.lookahead.beforeReading(table, row);
      if (table.hasObject(row) && !linking.linker.stands(table, row)) {
        linking.linker.endLink(table, row);
      }
    }
    scene.holders.walks++;
    for (int i = 0; i < scene.holders.end(); i++) {
      scene.holders.lookAhead(i);
      Node holder = scene.holders.at(i);
      if (holder != null && !isSettled(holder, forProgress)) {
        recorder.adopt(holder, forProgress);
      }
    }
    scene.holders.walks--;
  }

  /** Whether a quick look shows that a holder has no value which could become a link. */
  private boolean isSettled(Node holder, boolean forProgress) {
    List<FieldPlace> fields = holder.type.fields;
    try {
      for (int i = 0; i < fields.size(); i++) {
        FieldPlace field = fields.get(i);
        if ((holder.fieldsWithRows & field.bit()) == 0 && !isSettled(holder, field, forProgress)) {
          return false;
        }
      }
    } catch (RuntimeException e) {
      return !forProgress; // A getter may throw while its field is empty.
    }
    return holder.type.proxies.isEmpty();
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
    readInThisFrame = false;
  }
}
