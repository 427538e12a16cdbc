package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.adapter.SceneOutput;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a scene's tables back into the records that it stores. */
public final class Records {
  private Records() {}

  /** The records that a file is to have, in the order of the members. */
  public static List<LinkRecord> of(
      LoadedScene scene, HolderRows rows, @Nullable SceneOutput output) {
    List<LinkRecord> records = new ArrayList<>();
    boolean storesReferences = output != null && output.storesReferences();
    for (Node node : scene.members.all()) {
      LinkRecord record =
          output != null && !output.stores(node.object)
              ? null
              : of(
                  scene,
                  rows.tablesOf(scene, node.object),
                  node.object,
                  storesReferences,
                  output == null);
      if (record != null) {
        records.add(record);
      }
    }
    return records;
  }

  /** All that the tables say of one object, or null if that is nothing. */
  public static @Nullable LinkRecord allOf(LoadedScene scene, Object object) {
    return of(scene, Collections.singletonList(scene.links), object, false, true);
  }

  /** The same for a whole scene. They are made only if they are ever read. */
  static List<LinkRecord> onDemand(LoadedScene scene) {
    return new AbstractList<LinkRecord>() {
      private @Nullable List<LinkRecord> made;

      @Override
      public LinkRecord get(int index) {
        return made().get(index);
      }

      @Override
      public int size() {
        return made().size();
      }

      private List<LinkRecord> made() {
        if (made == null) {
          made = new ArrayList<>();
          for (Node node : scene.members.all()) {
            LinkRecord record = allOf(scene, node.object);
            if (record != null) {
              made.add(record);
            }
          }
        }
        return made;
      }
    };
  }

  /** Whether a link lies within its scene, so that a format which stores references has it. */
  public static boolean isReference(LoadedScene scene, LinkTable table, int row) {
    return table.state(row) == LinkTable.LINKED
        && table.wanted(row).scene.equals(scene.key)
        && !(table.place(row) instanceof LinkPlace);
  }

  private static @Nullable LinkRecord of(
      LoadedScene scene,
      List<LinkTable> tables,
      Object object,
      boolean storesReferences,
      boolean evenSpare) {
    List<SavedLink> links = new ArrayList<>();
    for (LinkTable table : tables) {
      for (int row : table.rowsOf(object)) {
        boolean isLeftOut = storesReferences && isReference(scene, table, row);
        LinkAddress address = isLeftOut ? null : scene.key.saved(table.address(row));
        if (address != null) {
          links.add(new SavedLink(table.key(row), address.scene(), address.id()));
        }
      }
    }
    LinkId id = null;
    List<LinkId> aliases = new ArrayList<>(0);
    for (int row : scene.targets.rowsOf(object)) {
      LinkId saved = scene.key.translate(scene.targets.id(row));
      if (scene.targets.spare.get(row) && !evenSpare) {
        continue;
      }
      if (scene.targets.isAlias(row)) {
        aliases.add(saved);
      } else {
        id = saved;
      }
    }
    Collections.sort(links, (a, b) -> SlotRules.compare(a.field(), b.field()));
    Collections.sort(aliases);
    id = id == null && !aliases.isEmpty() ? aliases.remove(0) : id;
    LinkRecord record = id == null && links.isEmpty() ? null : new LinkRecord(object, id, links);
    return record == null || aliases.isEmpty() ? record : record.withAliases(aliases);
  }
}
