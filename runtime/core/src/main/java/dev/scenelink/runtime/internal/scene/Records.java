package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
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

  /** The records for the scene's objects as they are now, in the engine's order. */
  public static List<LinkRecord> of(LoadedScene<?> scene, HolderRows rows) {
    List<LinkRecord> records = new ArrayList<>();
    for (Object object : scene.objects()) {
      add(scene, rows.tablesOf(scene, object), object, records);
    }
    return records;
  }

  /** The records of a scene that has been unloaded. They are made only if they are ever read. */
  static List<LinkRecord> onDemand(LoadedScene<?> scene) {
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
          for (Object object : knownObjects(scene)) {
            Records.add(scene, Collections.singletonList(scene.links), object, made);
          }
        }
        return made;
      }
    };
  }

  /** The holders and targets that a scene's tables know, once each. */
  static List<Object> knownObjects(LoadedScene<?> scene) {
    List<Object> known = scene.links.objects();
    for (Object target : scene.targets.objects()) {
      if (!scene.links.knows(target)) {
        known.add(target);
      }
    }
    return known;
  }

  /** Whether both ends of a link have come to be in one scene, so that the engine saves it. */
  public static boolean isOrdinary(LoadedScene<?> scene, LinkTable table, int row) {
    return table.state(row) == LinkTable.LINKED
        && table.wanted(row).scene.equals(scene.key)
        && !scene.engine().linksWithinScenes();
  }

  private static void add(
      LoadedScene<?> scene, List<LinkTable> tables, Object object, List<LinkRecord> records) {
    List<SavedLink> links = new ArrayList<>();
    for (LinkTable table : tables) {
      for (int row : table.rowsOf(object)) {
        LinkAddress address =
            isOrdinary(scene, table, row) ? null : scene.key.saved(table.address(row));
        if (address != null) {
          links.add(new SavedLink(table.key(row), address.scene(), address.id()));
        }
      }
    }
    LinkId id = null;
    List<LinkId> aliases = new ArrayList<>(0);
    for (int row : scene.targets.rowsOf(object)) {
      LinkId saved = scene.key.translate(scene.targets.id(row));
      if (scene.targets.isAlias(row)) {
        aliases.add(saved);
      } else {
        id = saved;
      }
    }
    if (id != null || !links.isEmpty()) {
      Collections.sort(links, (a, b) -> SlotRules.compare(a.field(), b.field()));
      Collections.sort(aliases);
      LinkRecord record = new LinkRecord(object, id, links);
      records.add(aliases.isEmpty() ? record : record.withAliases(aliases));
    }
  }
}
