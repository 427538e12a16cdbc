package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.state.SavedClass;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.text.Marks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes down in the progress what play does to the objects of open scenes. */
public final class ProgressKeeper {
  public Progress progress = new Progress();

  /**
   * Whether the game wants the progress: it has called for it, or has {@code @Saved} fields. Until
   * then a scene that a program saved loads as its file has it, as an editor expects.
   */
  public boolean asked;

  private final Linking linking;
  private final SceneList scenes;

  ProgressKeeper(Linking linking, SceneList scenes) {
    this.linking = linking;
    this.scenes = scenes;
    progress.keep(linking.directory.movedInPlay);
  }

  /** Takes another progress. Links that have followed a move start again from their files. */
  public void replace(Progress fresh) {
    List<LinkAddress> homes = progress.homesOfMoved();
    progress = fresh;
    fresh.keep(linking.directory.movedInPlay);
    for (LinkAddress home : homes) {
      linking.absences.redirectAll(home);
    }
    for (Map.Entry<LinkId, String> moved : linking.directory.movedInPlay.entrySet()) {
      linking.absences.redirectAll(LinkAddress.of(moved.getValue(), moved.getKey()));
    }
  }

  public boolean appliesTo(LoadedScene scene) {
    return asked || scene.keepsProgress;
  }

  /** Ties an entry to the object that it is about. */
  public void attach(Node whole, Entry entry) {
    whole.entry = entry;
    whole.scene.withEntries.add(whole);
  }

  /** The entry about an object, which is new if there was none; or null if none can be kept. */
  public @Nullable Entry open(Node whole, LoadedScene scene) {
    Origin origin = whole.origin;
    if (whole.entry != null && progress.has(whole.entry)) {
      return whole.entry;
    } else if (origin == null || !scene.key.isLasting()) {
      return null;
    }
    int row = scene.hasOwnIds ? -1 : scene.targets.rowOf(whole.object);
    boolean stored = row >= 0 && !scene.targets.unsaved.get(row);
    Entry entry =
        progress.open(scene.key, stored ? scene.targets.id(row) : scene.key.translate(origin.id()));
    entry.key = stored ? null : origin.key();
    entry.marks = stored ? Marks.NONE : origin.marks();
    entry.fleeting = origin.respawns();
    if (origin.recipe() != null) {
      progress.remove(entry);
      entry.recipe = origin.recipe();
      progress.add(entry);
    }
    entry.home.highestNumber = Math.max(entry.home.highestNumber, scene.highestNumber);
    attach(whole, entry);
    return entry;
  }

  void died(Node whole) {
    Entry entry = open(whole, whole.scene);
    whole.scene.withEntries.remove(whole);
    if (entry != null) {
      progress.kill(entry);
    }
  }

  void moved(Node whole, LoadedScene from) {
    boolean isSameScene = from.key.equals(whole.scene.key);
    Entry entry = isSameScene && whole.entry == null ? null : open(whole, from);
    from.withEntries.remove(whole);
    if (entry != null) {
      attach(whole, entry);
      progress.move(entry, isSameScene ? entry.at : whole.scene.key.name, entry.otherIds);
    } else if (!isSameScene) {
      whole.origin = null; // Nothing of an instance with no name is kept.
    }
  }

  void noteOtherIds(Entry entry, List<LinkId> ids) {
    if (progress.has(entry)) {
      Set<LinkId> all = new TreeSet<>(ids);
      all.addAll(entry.otherIds);
      progress.move(entry, entry.at, new ArrayList<>(all));
    }
  }

  void switched(Node whole) {
    Entry entry = whole.disabled || whole.entry != null ? open(whole, whole.scene) : null;
    if (entry != null) {
      entry.disabled = whole.disabled;
    }
  }

  void noted(Node whole) {
    Entry entry = open(whole, whole.scene);
    if (entry != null) {
      entry.note = whole.note();
    }
  }

  /** Writes down the {@code @Saved} fields of an object and its parts that play has changed. */
  public void keepValues(Node whole) {
    List<String> values = null;
    for (Node node = whole; node != null; node = node.nextPart()) {
      SavedClass saved = node.type.saved;
      Object baseline = node.baseline;
      for (int i = 0;
          saved != null && baseline != null && !node.isRemnant() && i < saved.names().size();
          i++) {
        String text = saved.changed(node.object, baseline, i);
        if (text != null) {
          values = values != null ? values : new ArrayList<String>(4);
          values.add(nameOf(node, saved.names().get(i), node.type.savedName(i)));
          values.add(text);
        }
      }
    }
    Entry entry = values == null && whole.entry == null ? null : open(whole, whole.scene);
    if (entry == null) {
      return;
    }
    values = values != null ? values : new ArrayList<String>(0);
    List<String> still = new ArrayList<>(0);
    for (int i = 0; i < entry.unapplied.length; i += 2) {
      if (!hasName(values, entry.unapplied[i])) {
        Collections.addAll(still, entry.unapplied[i], entry.unapplied[i + 1]);
      }
    }
    values.addAll(still);
    entry.unapplied = Entry.toArray(still);
    entry.values = Entry.toArray(values);
  }

  private static boolean hasName(List<String> values, String name) {
    for (int i = 0; i < values.size(); i += 2) {
      if (values.get(i).equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** What an entry calls a member, among the parts of its object. */
  public static String classNameOf(Node node) {
    int number = 1;
    for (Node other = node.whole; other != null && !other.equals(node); other = other.nextPart()) {
      number +=
          other.type.name.equals(node.type.name)
                  && (other.type.saved != null || other.type.holdsLinks())
              ? 1
              : 0;
    }
    return number == 1 ? node.type.name : node.type.name + '#' + number;
  }

  private static String nameOf(Node node, String field, String usual) {
    String className = classNameOf(node);
    return className.equals(node.type.name) ? usual : Entry.nameOf(className, field);
  }

  /** Writes down the links of a scene's holders that differ from its file's. */
  public void keepLinks(LoadedScene scene) {
    for (Node whole : scene.withEntries) {
      requireNonNull(whole.entry).links = null;
    }
    for (Object holder : ChangedLinks.holdersIn(scene.links)) {
      Node node = scene.memberOf(holder);
      Map<String, List<SavedLink>> fields =
          node == null || (node.isPart() && !node.isOriginal)
              ? Collections.<String, List<SavedLink>>emptyMap()
              : ChangedLinks.of(scene.links, holder);
      Entry entry = fields.isEmpty() ? null : open(requireNonNull(node).whole, scene);
      for (Map.Entry<String, List<SavedLink>> field : fields.entrySet()) {
        if (entry != null) {
          entry.putLinks(
              Entry.nameOf(classNameOf(requireNonNull(node)), field.getKey()), field.getValue());
        }
      }
    }
    pinTargets(scene.links, null);
  }

  /** Has the progress keep the marks of the loaded targets of a table's links that play made. */
  public void pinTargets(LinkTable table, @Nullable TargetTable only) {
    for (int row = table.made.nextSetBit(0); row >= 0; row = table.made.nextSetBit(row + 1)) {
      boolean isWanted = only == null || table.wanted(row).targets == only;
      int ref = isWanted ? linking.index.target(table.id(row)) : RowRefs.NONE;
      pin(ref == RowRefs.NONE ? null : scenes.members.get(linking.index.refs.object(ref)));
    }
  }

  /** Has the progress keep the marks of a target, so that links follow it if its ID changes. */
  public void pin(@Nullable Node target) {
    Origin origin = target == null ? null : target.whole.origin;
    Entry entry =
        origin == null || origin.marks() == Marks.NONE
            ? null
            : open(requireNonNull(target).whole, target.scene);
    if (entry != null) {
      entry.pinned = true;
    }
  }

  /** Lets go of the objects of a scene that has unloaded. */
  public void release(LoadedScene scene) {
    for (Node whole : scene.withEntries) {
      Entry entry = requireNonNull(whole.entry);
      whole.entry = null;
      entry.unapplied = Entry.toArray(Collections.<String>emptyList());
      if (entry.fleeting || (entry.isBlank() && !entry.pinned)) {
        progress.remove(entry);
      } else if (entry.isAway() && !scene.key.isLasting()) {
        progress.move(entry, entry.home.key.name, entry.otherIds);
      }
      if (entry.at != null && (entry.fleeting || !scene.key.isLasting())) {
        linking.absences.redirectAll(entry.home.key.address(entry.id));
      }
    }
    scene.withEntries.clear();
  }

  /** Forgets what a scene's file now has itself, and starts again from the objects as they are. */
  public void saved(LoadedScene scene) {
    SceneProgress own = progress.get(scene.key.name);
    for (Entry entry : own == null ? Collections.<Entry>emptyList() : new ArrayList<>(own.guests)) {
      progress.move(entry, null, Collections.<LinkId>emptyList());
      progress.kill(entry); // Its old file has it still, and forwarding notes take over.
    }
    for (Entry entry :
        own == null ? Collections.<Entry>emptyList() : new ArrayList<>(own.entries.values())) {
      for (LoadedScene host :
          entry.isAway() ? scenes.named(entry.scene()) : Collections.<LoadedScene>emptyList()) {
        orphan(host, entry);
      }
      progress.remove(entry);
    }
    for (Node whole : scene.withEntries) {
      whole.entry = null;
    }
    scene.withEntries.clear();
    for (Node node : scene.members.all()) {
      node.setBaseline();
    }
  }

  /** No file has the object until its new scene is saved. */
  private void orphan(LoadedScene host, Entry entry) {
    int ref = linking.index.target(entry.id);
    Node node = ref == RowRefs.NONE ? null : host.memberOf(linking.index.refs.object(ref));
    if (node != null) {
      host.withEntries.remove(node);
      node.entry = null;
      for (Node each : node.withParts()) {
        each.origin = null;
      }
    }
  }

  /** Reports progress that cannot be applied. */
  public void warn(SceneKey scene, String what) {
    linking.events.warn(
        "Some progress of "
            + linking.messages.scene(scene)
            + " does not apply, and is kept: "
            + what);
  }
}
