package dev.scenelink.runtime.internal.scene;

import static dev.scenelink.runtime.internal.table.LinkTable.LINKED;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Translates between the records that a scene stores and its live tables. */
public final class Records {
  private final RowBinder binder;
  private final Messages messages;

  public Records(RowBinder binder, Messages messages) {
    this.binder = binder;
    this.messages = messages;
  }

  /** Fills a scene's empty tables. */
  <S> void read(LoadedScene<S> scene) {
    List<LinkRecord> records = scene.engine().storedRecords(scene.scene);
    reserve(scene, records);
    for (LinkRecord record : records) {
      LinkId id = record.id();
      if (id != null) {
        scene.targets.add(record.object(), scene.key.translate(id));
      }
      for (SavedLink link : onePerField(scene, record)) {
        SceneKey targetScene = scene.key.resolve(link.scene());
        WantedScene wanted = scene.links.want(targetScene);
        scene.links.add(
            record.object(), link.field(), wanted, targetScene.translate(link.target()));
      }
    }
    scene.targets.modified = false;
    scene.links.modified = false;
  }

  private static void reserve(LoadedScene<?> scene, List<LinkRecord> records) {
    int targets = 0;
    int links = 0;
    for (LinkRecord record : records) {
      targets += record.id() == null ? 0 : 1;
      links += record.links().size();
    }
    scene.targets.reserve(targets);
    scene.links.reserve(links);
  }

  /** A link saved under a field's present name supersedes one under a former name. */
  private Collection<SavedLink> onePerField(LoadedScene<?> scene, LinkRecord record) {
    if (record.links().size() < 2) {
      return record.links();
    }
    Map<String, SavedLink> byKey = new LinkedHashMap<>();
    for (SavedLink link : record.links()) {
      String key = binder.currentKey(scene.links, record.object(), link.field());
      SavedLink other = byKey.get(key);
      if (other != null
          && other.field().equals(key) == link.field().equals(key)
          && !other.equals(link)) {
        throw new LinkException(
            messages.describe(scene.links, record.object())
                + " has two links for one field, as a bad merge can leave: "
                + other
                + ", and "
                + link
                + ". Remove one from the file.");
      }
      if (other == null || link.field().equals(key)) {
        byKey.put(key, link);
      }
    }
    return byKey.values();
  }

  /** Stores what changed while the scene was loaded, in case the same objects are loaded again. */
  static <S> void keepForReload(LoadedScene<S> scene) {
    boolean stale = scene.targets.modified || scene.links.modified;
    for (int row = 0; !stale && row < scene.links.size(); row++) {
      stale = scene.links.hasObject(row) && scene.links.place(row) instanceof SlotPlace;
    }
    if (stale) {
      scene.engine().storeRecords(scene.scene, of(scene));
    }
  }

  /** The records for the scene's objects as they are now, in the engine's order. */
  static List<LinkRecord> of(LoadedScene<?> scene) {
    List<LinkRecord> records = new ArrayList<>();
    LinkTable table = scene.links;
    for (Object object : scene.objects()) {
      List<SavedLink> links = new ArrayList<>();
      for (int row : table.rowsOf(object)) {
        SceneKey targetScene = table.wanted(row).scene;
        if (!isOrdinary(table, row) && canName(scene.key, targetScene)) {
          LinkId id = targetScene.translate(table.id(row));
          links.add(new SavedLink(table.key(row), targetScene.id, id));
        }
      }
      int target = scene.targets.rowOf(object);
      if (target >= 0 || !links.isEmpty()) {
        Collections.sort(links, Records::compareFields);
        LinkId id = target < 0 ? null : scene.key.translate(scene.targets.id(target));
        records.add(new LinkRecord(object, id, links));
      }
    }
    return records;
  }

  /** Whether both ends of a link have come to be in one scene, so that the engine saves it. */
  static boolean isOrdinary(LinkTable table, int row) {
    return table.state(row) == LINKED
        && table.wanted(row).scene.equals(table.scene)
        && (table.owner == null || !table.owner.engine().linksWithinScenes());
  }

  /** Whether a link saved in one scene would lead back to the other, and not to a twin of it. */
  static boolean canName(SceneKey from, SceneKey to) {
    return from.resolve(to.id).equals(to);
  }

  /** Alphabetical, except that {@code doors[2]} comes before {@code doors[10]}. */
  private static int compareFields(SavedLink a, SavedLink b) {
    String x = a.field();
    String y = b.field();
    int byName = nameOf(x).compareTo(nameOf(y));
    if (byName != 0) {
      return byName;
    }
    return x.length() != y.length() ? Integer.compare(x.length(), y.length()) : x.compareTo(y);
  }

  private static String nameOf(String field) {
    int bracket = field.indexOf('[');
    return bracket < 0 ? field : field.substring(0, bracket);
  }
}
