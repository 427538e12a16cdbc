package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Containers;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HandlePlace;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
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
  private final SceneSearch search;

  public SaveGames(
      IdIndex index,
      Linker linker,
      RowBinder binder,
      HolderRows rows,
      LinkEditor editor,
      PlainScenes plain,
      TargetIds ids,
      SceneSearch search) {
    this.index = index;
    this.linker = linker;
    this.binder = binder;
    this.rows = rows;
    this.editor = editor;
    this.plain = plain;
    this.ids = ids;
    this.search = search;
  }

  /** The address of an object in a plain scene, or null for any other. */
  public @Nullable LinkAddress plainAddressOf(Object object) {
    LoadedScene<?> scene = plain.sceneOf(object);
    return scene == null ? null : scene.key.address(ids.idFor(scene, object));
  }

  /** The address in each slot, or a single field's one. It returns null if the field itself is. */
  public @Nullable List<@Nullable LinkAddress> addressesOf(Object holder, FieldPlace field) {
    List<LinkTable> tables = rows.tablesOf(holder);
    Object whole = field.get(holder);
    List<@Nullable Object> values = new ArrayList<>();
    if (field.hasSlots()) {
      values.addAll(Arrays.asList(Containers.elements(whole)));
    } else {
      values.add(field.isHandle() ? objectOf(holder, field) : whole);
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
          link != null ? lastingAddressOf(link) : value != null ? lastingAddressOf(value) : null;
      if (address == null && (link != null || value != null) && !field.optional) {
        throw refusal(
            holder,
            field.hasSlots() ? SlotPlace.key(field, slot) : field.key(),
            "its target has no address that another run could find. Put the target in a plainScene. If it is in an engine's scene,"
                + " give it an ID and save that scene first. If it is in an instance, name the instance. If it may be dead,"
                + " mark the field optional. If its scene has unloaded since it was assigned, set the field"
                + " with link.");
      }
      addresses.add(address);
    }
    return (field.hasSlots() ? whole == null && links.isEmpty() : addresses.get(0) == null)
        ? null
        : addresses;
  }

  /** Puts an object at its address in a plain scene, in place of any that is there. */
  public void restoreAddress(Object object, LinkAddress address) {
    LoadedScene<?> scene = plain.open(address.scene());
    int ref = index.target(address.id());
    Object old = ref == RowRefs.NONE ? null : index.refs.object(ref);
    LoadedScene<?> home = old == null ? null : plain.sceneOf(old);
    if (old != null && home != null && old != object) {
      plain.replace(old);
      if (home != scene) {
        scene.targets.notes.arrived(address.id(), home.key.address(address.id()));
      }
    }
    plain.add(address.scene(), object);
    ids.setSavedId(scene, object, address.id());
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
    List<LinkTable> tables = rows.tablesOf(holder);
    editor.end(rows.rowsOfField(tables, holder, field.key()));
    if (field.hasSlots() && targets != null) {
      field.setEmptySlots(holder, targets.size());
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
  }

  private @Nullable Object objectOf(Object holder, FieldPlace field) {
    SceneEngine<?> engine = search.engineOf(holder);
    return new HandlePlace(field, engine != null ? engine : plain.engine()).get(holder);
  }

  private @Nullable LinkAddress lastingAddressOf(LinkRow link) {
    int target = index.targetOf(link.table, link.row);
    LoadedScene<?> home = target == RowRefs.NONE ? null : LoadedScene.of(index.refs.table(target));
    LinkAddress address = link.table.address(link.row);
    return address.canBeSaved() && (home == null || home.keepsId(index.refs.row(target)))
        ? address
        : null;
  }

  private @Nullable LinkAddress lastingAddressOf(Object target) {
    TargetTable targets = ids.findTableOf(target);
    if (targets == null || !targets.scene.isLasting()) {
      return null;
    }
    LoadedScene<?> home = LoadedScene.of(targets);
    if (home != null && home.peers.hasFiles) {
      LinkId id = home.progress != null ? ids.lastingIdFor(home, target) : home.liveIdOf(target);
      if (id == null || !home.keepsId(targets.rowOf(target))) {
        return null;
      }
    }
    return targets.scene.address(ids.idFor(targets, target));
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
