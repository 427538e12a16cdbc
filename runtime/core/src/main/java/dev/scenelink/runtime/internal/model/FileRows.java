package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills a scene's tables, before they are registered, with what its file says. */
public final class FileRows {
  private final LoadedScene scene;
  private final TargetTable targets;
  private final LinkTable links;
  private final RowBinder binder;

  /** The scene whose file is being read. It is another while an object from there is made. */
  private SceneKey file;

  /** What that file's scene ids mean. */
  private final Map<String, WantedScene> wantedScenes = new HashMap<>(4);

  private final Map<String, Place> routes = new HashMap<>(0);

  /** The own IDs of the objects that share each shared one. */
  public final Map<LinkId, List<LinkId>> namesakes = new HashMap<>(0);

  /** A fault in the records: the holder, and what is wrong. It refuses the load. */
  public @Nullable Object faultyHolder;

  public String fault = "";

  /** Why the holders of a class have no link fields, where the engine has said. */
  final Map<Class<?>, String> explanations = new HashMap<>(0);

  FileRows(LoadedScene scene, TargetTable targets, LinkTable links, RowBinder binder) {
    this.scene = scene;
    this.targets = targets;
    this.links = links;
    this.binder = binder;
    this.file = targets.scene;
  }

  public SceneKey file() {
    return file;
  }

  public void setFile(SceneKey key) {
    file = key;
    wantedScenes.clear();
  }

  void addRecord(Node node, LinkRecord record) {
    LinkId id = record.id();
    if (id != null) {
      addId(node, id, false);
      for (int i = 0; i < record.aliases().size(); i++) {
        addId(node, record.aliases().get(i), true);
      }
    }
    List<SavedLink> saved = onePerField(record);
    for (int i = 0; i < saved.size(); i++) {
      SavedLink link = saved.get(i);
      addLink(node, link.field(), link.scene(), link.target());
    }
  }

  /** A member's first ID is its own. They come in a run, so telling that needs no index. */
  void addNextId(Node node, LinkId saved) {
    int last = targets.size() - 1;
    addId(
        node,
        saved,
        targets.hasFreeRows()
            ? targets.knows(node.object)
            : last >= 0 && targets.object(last) == node.object);
  }

  private void addId(Node node, LinkId saved, boolean alias) {
    targets.add(node.object, file.translate(saved), alias);
    if (!alias && node.origin == null && scene.state == LoadedScene.State.NEW) {
      node.origin = new StoredId(saved);
    }
  }

  void addSharedId(LinkId own, LinkId shared) {
    LinkId live = file.translate(shared);
    if (!namesakes.containsKey(live)) {
      namesakes.put(live, new ArrayList<LinkId>(2));
    }
    requireNonNull(namesakes.get(live)).add(file.translate(own));
  }

  void addLink(Node holder, String field, String sceneId, LinkId saved) {
    WantedScene wanted = wantedScenes.get(sceneId);
    if (wanted == null) {
      wanted = links.want(file.resolve(sceneId));
      wantedScenes.put(sceneId, wanted);
    }
    boolean own = file.instance != null && file.instance.contains(sceneId);
    Place place = binder.bindRow(links, holder.object, holder.type, field, routes);
    links.addFromFile(holder.object, place, wanted, own ? file.translate(saved) : saved);
    if (!holder.gone && holder.scene.equals(scene)) {
      scene.members.holders.setHasRow(holder, place, true);
    }
  }

  /** Takes out the rows of objects that leave before the scene is linked. */
  public void drop(List<Node> nodes) {
    for (Node node : nodes) {
      for (int row : links.rowsOf(node.object)) {
        links.remove(row);
      }
      links.ended.forget(node.object);
      for (int row : targets.rowsOf(node.object)) {
        if (targets.spare.get(row)) {
          targets.forgotten.add(targets.id(row));
        }
        targets.remove(row);
      }
      targets.setDisabled(node.object, false);
    }
  }

  /** A link saved under a field's present name supersedes one under a former name. */
  private List<SavedLink> onePerField(LinkRecord record) {
    if (record.links().size() < 2 || isAsSaved(record)) {
      return record.links();
    }
    Map<String, SavedLink> byKey = new LinkedHashMap<>();
    for (SavedLink link : record.links()) {
      String key = binder.currentKey(links, record.object(), link.field());
      SavedLink other = byKey.get(key);
      if (other != null
          && isCurrent(other, key) == isCurrent(link, key)
          && !sameTarget(other, link)) {
        faultyHolder = record.object();
        fault =
            " has two links for one field, as a bad merge can leave: "
                + other
                + ", and "
                + link
                + ". Remove one from the file.";
      }
      if (other == null || isCurrent(link, key)) {
        byKey.put(key, link);
      }
    }
    return new ArrayList<>(byKey.values());
  }

  /**
   * Whether the keys are in order and spelt as a save would spell them, so that none is doubled.
   */
  private boolean isAsSaved(LinkRecord record) {
    HolderClass type = binder.classOf(record.object());
    String before = null;
    for (int i = 0; i < record.links().size(); i++) {
      String key = record.links().get(i).field();
      if (!type.isCurrentKey(key) || (before != null && SlotRules.compare(before, key) >= 0)) {
        return false;
      }
      before = key;
    }
    return true;
  }

  private static boolean isCurrent(SavedLink link, String key) {
    return SlotRules.normalize(link.field()).equals(key);
  }

  private static boolean sameTarget(SavedLink a, SavedLink b) {
    return a.target().equals(b.target()) && a.scene().equals(b.scene());
  }
}
