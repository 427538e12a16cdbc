package dev.scenelink.runtime.internal.life;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.Containers;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HandlePlace;
import dev.scenelink.runtime.internal.place.LinkCells;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.scene.HolderRows;
import dev.scenelink.runtime.internal.scene.LinkEditor;
import dev.scenelink.runtime.internal.scene.LinkRow;
import dev.scenelink.runtime.internal.scene.TargetIds;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads link fields as addresses for a save game, and makes links of those again. */
public final class SaveGames {
  private final IdIndex index;
  private final Linker linker;
  private final RowBinder binder;
  private final HolderRows rows;
  private final LinkEditor editor;
  private final PlainScenes plain;
  private final TargetIds ids;
  private final SceneList scenes;
  private final Batch batch;
  private final World world;

  SaveGames(World world, PlainScenes plain) {
    this.world = world;
    this.index = world.linking.index;
    this.linker = world.linking.linker;
    this.binder = world.linking.rowBinder;
    this.batch = world.linking.batch;
    this.rows = world.rows;
    this.editor = world.editor;
    this.plain = plain;
    this.ids = world.ids;
    this.scenes = world.scenes;
  }

  /** The address of an object in a plain scene, or null for any other. */
  public @Nullable LinkAddress plainAddressOf(Object object) {
    return batch.askForAny(
        () -> {
          Node node = plain.memberOf(object);
          return node == null ? null : node.scene.key.address(ids.idFor(node, true));
        });
  }

  /** The address in each slot, or a single field's one. It returns null if the field itself is. */
  public @Nullable List<@Nullable LinkAddress> addressesOf(Object holder, FieldPlace field) {
    return batch.askForAny(() -> read(holder, field));
  }

  private @Nullable List<@Nullable LinkAddress> read(Object holder, FieldPlace field) {
    world.assignments.beforeSaving();
    List<LinkTable> tables = rows.tablesOf(holder);
    Object whole = field.get(holder);
    List<@Nullable Object> values = new ArrayList<>();
    if (field.field.isLink()) {
      values.addAll(Arrays.asList(LinkCells.valuesOf(field, holder)));
    } else if (field.hasSlots()) {
      values.addAll(Arrays.asList(Containers.elements(whole)));
    } else {
      values.add(field.isHandle() ? new HandlePlace(field, handlesOf(holder)).get(holder) : whole);
    }
    Map<Integer, LinkRow> links = new HashMap<>();
    for (LinkRow link :
        tables.isEmpty()
            ? Collections.<LinkRow>emptyList()
            : rows.rowsOfField(tables, holder, field.key())) {
      Defect defect = link.place() instanceof SlotPlace ? link.place().defect(holder) : null;
      if (defect != null) {
        throw refusal(holder, field.key(), defect.explanation);
      }
      if (linker.surelyStands(link.table, link.row)) {
        int slot = Math.max(0, SlotRules.slotOf(link.table.key(link.row)));
        links.put(slot, link);
        values.addAll(Collections.nCopies(Math.max(0, slot + 1 - values.size()), null));
      }
    }
    List<@Nullable LinkAddress> addresses = new ArrayList<>();
    for (int slot = 0; slot < values.size(); slot++) {
      LinkRow link = links.get(slot);
      Object value = values.get(slot);
      LinkAddress address =
          link != null
              ? lastingAddressOf(link)
              : value != null ? lastingAddressOf(value, field) : null;
      if (address == null && (link != null || value != null) && !field.optional) {
        throw refusal(
            holder,
            field.hasSlots() ? SlotPlace.key(field, slot) : field.key(),
            "its target has no address that another run could find. Put the target in a plainScene. If it is in an engine's scene,"
                + " give it an ID and save that scene first. If it is in an instance, name the instance. If it may be dead,"
                + " mark the field optional. If its scene has unloaded since it was assigned, put the holder"
                + " in a plainScene before that.");
      }
      addresses.add(address);
    }
    return (field.hasSlots() ? whole == null && links.isEmpty() : addresses.get(0) == null)
        ? null
        : addresses;
  }

  /**
   * Puts an object at its address in a plain scene, in place of any that is there. Call it in a
   * batch.
   */
  public void restoreAddress(Object object, LinkAddress address) {
    LoadedScene scene = plain.open(address.scene());
    int ref = index.target(address.id());
    Node old = ref == RowRefs.NONE ? null : plain.memberOf(index.refs.object(ref));
    if (old != null && old.object != object) {
      plain.replace(old);
      if (old.scene != scene) {
        scene.targets.notes.arrived(address.id(), old.scene.key.address(address.id()));
      }
    }
    Node node = plain.add(address.scene(), object);
    batch.change(() -> ids.setSavedId(node, address.id()));
  }

  /**
   * Gives a field these links in place of all that it had. A holder in no scene joins a plain one.
   */
  public void restoreLinks(
      String plainScene,
      Object holder,
      FieldPlace field,
      @Nullable List<@Nullable LinkAddress> targets) {
    if (rows.tablesOf(holder).isEmpty()) {
      plain.add(plainScene, holder);
    }
    batch.change(() -> replaceLinks(holder, field, targets));
  }

  private void replaceLinks(
      Object holder, FieldPlace field, @Nullable List<@Nullable LinkAddress> targets) {
    List<LinkTable> tables = rows.tablesOf(holder);
    editor.end(rows.rowsOfField(tables, holder, field.key()));
    if (field.hasSlots() && targets != null) {
      field.setEmptySlots(holder, targets.size());
    } else if (field.field.isLink()) {
      field.empty(holder);
    } else {
      field.set(holder, field.isHandle() ? (Object) HandlePlace.EMPTY : null);
    }

    for (int slot = 0; targets != null && slot < targets.size(); slot++) {
      LinkAddress address = targets.get(slot);
      if (address != null) {
        // A slot that a single field has no place for is reported, and kept.
        editor.add(
            tables.get(0),
            holder,
            binder.bindSaved(tables.get(0), holder, SlotPlace.key(field, slot)),
            address);
      }
    }
    world.recorder.attachLinks(holder);
  }

  private Handles handlesOf(Object holder) {
    Node node = scenes.members.get(holder);
    return node != null ? node.scene.handles() : scenes;
  }

  private @Nullable LinkAddress lastingAddressOf(LinkRow link) {
    int target = index.targetOf(link.table, link.row);
    LoadedScene home = target == RowRefs.NONE ? null : LoadedScene.of(index.refs.table(target));
    LinkAddress address = link.table.address(link.row);
    return address.canBeSaved() && (home == null || home.ids.isKept(index.refs.row(target)))
        ? address
        : null;
  }

  private @Nullable LinkAddress lastingAddressOf(Object target, FieldPlace field) {
    TargetTable targets = ids.tableOf(target);
    if (targets == null || !targets.scene.isLasting()) {
      Object where = target instanceof Landmark ? ((Landmark) target).address() : target;
      return where instanceof LinkAddress && ((LinkAddress) where).canBeSaved()
          ? (LinkAddress) where
          : null;
    }
    Place place = field.isHandle() ? null : field;
    Node node = targets.owner == null ? null : ids.standIn(scenes.require(target), place);
    if (node != null
        && node.scene.host.hasFiles
        && !targets.knows(node.object)
        && node.scene.ids.liveIdOf(node) == null) {
      return null;
    }
    LinkAddress address = ids.addressOf(targets, target, place, null);
    return node == null || node.scene.ids.isKept(targets.rowOf(node.object)) ? address : null;
  }

  private static LinkException refusal(Object holder, String key, String why) {
    return new LinkException(
        "The game was not saved, because of "
            + key
            + " of a "
            + holder.getClass().getName()
            + ": "
            + why);
  }
}
