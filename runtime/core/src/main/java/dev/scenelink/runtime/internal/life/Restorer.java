package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LastingIds;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.ProgressKeeper;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.state.SavedClass;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives objects what the progress has about them, before their scene is linked. */
final class Restorer {
  private final World world;
  private final Linking linking;
  final EditedFiles edits;
  final OldEntries oldEntries;

  Restorer(World world) {
    this.world = world;
    this.linking = world.linking;
    this.edits = new EditedFiles(world);
    this.oldEntries = new OldEntries(world);
  }

  /** The entry about an object of a scene's file, under whichever of its IDs that is filed. */
  @Nullable Entry entryOf(Node whole, SceneKey home) {
    SceneProgress progress = world.progress.progress.get(home.name);
    Entry found = null;
    for (LinkId id : progress == null ? Collections.<LinkId>emptySet() : idsOf(whole, home)) {
      Entry entry = requireNonNull(progress).entries.get(id);
      found = found == null && entry != null && entry.oldName == null ? entry : found;
    }
    return progress != null && progress.hasOldEntries
        ? oldEntries.upgrade(whole, home, found)
        : found;
  }

  static Set<LinkId> idsOf(Node node, SceneKey home) {
    Set<LinkId> ids = new LinkedHashSet<>();
    for (int row : node.scene.targets.rowsOf(node.object)) {
      ids.add(node.scene.targets.id(row));
    }
    for (LinkId id : LastingIds.allOf(node)) {
      ids.add(home.translate(id));
    }
    return ids;
  }

  /** Takes out an object that is dead or elsewhere. */
  void takeOut(Node whole, @Nullable Entry entry) {
    LoadedScene scene = whole.scene;
    List<Node> nodes = whole.dismiss();
    String destination = entry != null && entry.isAway() ? entry.scene() : null;
    for (Node node : destination != null ? nodes : Collections.<Node>emptyList()) {
      for (int row : scene.targets.rowsOf(node.object)) {
        if (!scene.targets.unsaved.get(row)) {
          LinkId id = scene.targets.id(row);
          scene.targets.notes.restore(
              scene.key.address(id), LinkAddress.of(requireNonNull(destination), id));
        }
        scene.targets.spare.clear(row);
      }
    }
    scene.rows.drop(nodes);
    world.hooks.left(nodes);
    scene.host.engine.remove(whole);
  }

  void restore(Node whole, Entry entry) {
    LoadedScene scene = whole.scene;
    world.progress.attach(whole, entry);
    if (entry.at != null) {
      giveIds(whole, entry);
    }
    restoreValues(whole, entry);
    if (entry.links != null) {
      for (Map.Entry<String, List<SavedLink>> field : entry.links.entrySet()) {
        Node holder = owner(whole, field.getKey(), false);
        restoreLinks(
            holder != null ? holder : whole, Entry.fieldIn(field.getKey()), field.getValue());
      }
    }
    whole.disabled = entry.disabled;
    for (Node node : entry.disabled ? whole.withParts() : Collections.<Node>emptyList()) {
      scene.targets.setDisabled(node.object, true);
    }
    if (entry.note != null) {
      whole.setNote(entry.note);
    }
    if (entry.disabled || entry.note != null) {
      scene.host.engine.place(whole);
    }
  }

  /** An object that has moved answers in its new scene to every ID that it has had. */
  private void giveIds(Node whole, Entry entry) {
    LoadedScene scene = whole.scene;
    Set<LinkId> missing = new LinkedHashSet<>(entry.otherIds);
    missing.add(entry.id);
    for (Node node : whole.withParts()) {
      for (int row : scene.targets.rowsOf(node.object)) {
        LinkId id = scene.targets.id(row);
        missing.remove(id);
        if (entry.isAway()) {
          scene.targets.unsaved.set(row);
          scene.targets.notes.restore(entry.home.key.address(id), scene.key.address(id));
        }
      }
      for (LinkId id : idsOf(node, entry.home.key)) {
        if (missing.remove(id)) {
          world.ids.give(scene, node.object, id, scene.targets.knows(node.object), true);
        }
      }
    }
    // Version 1 gave an object that entered an instance the ID of its twin there.
    SceneInstance instance = scene.key.instance;
    if (instance != null
        && entry.home.key.instance == null
        && instance.contains(entry.home.key.id)) {
      world.progress.progress.move(entry, entry.at, without(entry.otherIds, missing));
      return;
    }
    for (LinkId id : missing) {
      world.ids.give(scene, whole.object, id, scene.targets.knows(whole.object), true);
    }
  }

  private static List<LinkId> without(List<LinkId> ids, Set<LinkId> unwanted) {
    List<LinkId> rest = new ArrayList<>(ids);
    rest.removeAll(unwanted);
    return rest;
  }

  private void restoreValues(Node whole, Entry entry) {
    List<String> unapplied = new ArrayList<>(0);
    for (int i = 0; i < entry.values.length; i += 2) {
      String name = entry.values[i];
      Node node = owner(whole, name, true);
      String misfit = "none of its parts has that @Saved field, or several do";
      if (node != null) {
        SavedClass saved = requireNonNull(node.type.saved);
        int field = saved.indexOf(Entry.fieldIn(name));
        misfit = saved.apply(node.object, field, entry.values[i + 1]);
        if (misfit == null
            && saved.changed(node.object, requireNonNull(node.baseline), field) != null) {
          continue;
        }
        name = Entry.nameOf(ProgressKeeper.classNameOf(node), saved.names().get(field));
      }
      Collections.addAll(unapplied, name, entry.values[i + 1]);
      if (misfit != null) {
        world.progress.warn(
            whole.scene.key,
            Entry.fieldIn(name)
                + " of "
                + whole.scene.describe(whole.object)
                + " was not set, since "
                + misfit
                + (node == null ? ". If the field was renamed, give it @Formerly." : "."));
      }
    }
    entry.unapplied = Entry.toArray(unapplied);
  }

  /**
   * The object or part that has the field of a name in an entry. The class counts only where
   * several have such a field, or where the entry speaks of that one under its own class too.
   */
  private static @Nullable Node owner(Node whole, String name, boolean isValue) {
    String field = Entry.fieldIn(name);
    Node only = null;
    int count = 0;
    for (Node node : whole.withParts()) {
      SavedClass saved = node.type.saved;
      boolean has =
          isValue
              ? saved != null && saved.indexOf(field) >= 0
              : node.type.field(field) != null || node.type.hasProxyFor(field);
      if (has && ProgressKeeper.classNameOf(node).equals(Entry.classIn(name))) {
        return node;
      } else if (has) {
        only = node;
        count++;
      }
    }
    Entry entry = requireNonNull(whole.entry);
    String own = only == null ? "" : Entry.nameOf(ProgressKeeper.classNameOf(only), field);
    boolean isTaken =
        isValue
            ? Arrays.asList(entry.values).contains(own)
            : requireNonNull(entry.links).containsKey(own);
    return count == 1 && !isTaken ? only : null;
  }

  private void restoreLinks(Node node, String savedName, List<SavedLink> links) {
    LinkTable table = node.scene.links;
    Object holder = node.object;
    FieldPlace field = node.type.field(savedName);
    String name = field != null ? field.key() : savedName;

    for (int row : table.rowsOf(holder)) {
      if (SlotRules.nameOf(table.key(row)).equals(name)) {
        table.remove(row);
      }
    }
    // The rows alone may not show a change: an edit can give the file's link an ID that play's has.
    table.ended.add(holder, name, null);
    if (field != null) {
      field.empty(holder); // It holds what the format or the spawner put there.
    }
    for (SavedLink link : links) {
      table.add(
          holder,
          linking.rowBinder.bindSaved(table, holder, link.field()),
          table.want(new SceneKey(link.scene(), null)),
          link.target());
    }
    world.recorder.attachLinks(holder);
  }
}
