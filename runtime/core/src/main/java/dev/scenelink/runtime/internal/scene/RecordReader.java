package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.IdBits;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a scene's tables from its records. Any thread may use it. */
public final class RecordReader {
  private final RowBinder binder;
  private final Messages messages;

  public RecordReader(RowBinder binder, Messages messages) {
    this.binder = binder;
    this.messages = messages;
  }

  public <S> LoadedScene<S> read(
      EngineScenes<S> peers, S source, List<LinkRecord> records, @Nullable SceneInstance instance) {
    SceneKey key = new SceneKey(peers.engine.idOf(source), instance);
    if (instance != null && !instance.contains(key.id)) {
      throw new LinkException(
          "Scene \"" + key.id + "\" is no part of " + instance + ". List it in the SceneInstance.");
    }
    LoadedScene<S> scene = new LoadedScene<>(peers, source, key);
    reserve(scene, records);
    Map<String, WantedScene> wanted = new HashMap<>();
    for (LinkRecord record : records) {
      LinkId id = record.id();
      if (id != null) {
        addTarget(scene, record, id, key.translate(id));
      }
      addLinks(scene, record, key, wanted);
    }
    binder.bindAll(scene.links);
    scene.targets.modified = false;
    scene.links.modified = false;
    return scene;
  }

  /** Adds a record's object under a live ID. Its aliases change as its {@code savedId} has. */
  static void addTarget(LoadedScene<?> scene, LinkRecord record, LinkId savedId, LinkId liveId) {
    scene.targets.add(record.object(), liveId, false);
    for (int i = 0; i < record.aliases().size(); i++) {
      scene.targets.add(
          record.object(), IdBits.xor(record.aliases().get(i), IdBits.xor(savedId, liveId)), true);
    }
  }

  /**
   * Adds the links of a record in the file of {@code source}.
   *
   * @param wantedScenes remembers what that file's scene ids mean
   */
  void addLinks(
      LoadedScene<?> scene,
      LinkRecord record,
      SceneKey source,
      Map<String, WantedScene> wantedScenes) {
    List<SavedLink> links = onePerField(scene, record);
    for (int i = 0; i < links.size(); i++) {
      SavedLink link = links.get(i);
      WantedScene wanted = wantedScenes.get(link.scene());
      if (wanted == null) {
        wanted = scene.links.want(source.resolve(link.scene()));
        wantedScenes.put(link.scene(), wanted);
      }
      boolean own = source.instance != null && source.instance.contains(link.scene());
      scene.links.add(
          record.object(),
          link.field(),
          wanted,
          own ? source.translate(link.target()) : link.target());
    }
  }

  private static void reserve(LoadedScene<?> scene, List<LinkRecord> records) {
    int targets = 0;
    int links = 0;
    for (LinkRecord record : records) {
      targets += record.id() == null ? 0 : 1 + record.aliases().size();
      links += record.links().size();
    }
    scene.targets.reserve(targets);
    scene.links.reserve(links);
  }

  /** A link saved under a field's present name supersedes one under a former name. */
  private List<SavedLink> onePerField(LoadedScene<?> scene, LinkRecord record) {
    if (record.links().size() < 2 || isAsSaved(record)) {
      return record.links();
    }
    Map<String, SavedLink> byKey = new LinkedHashMap<>();
    for (SavedLink link : record.links()) {
      String key = binder.currentKey(scene.links, record.object(), link.field());
      SavedLink other = byKey.get(key);
      if (other != null
          && isCurrent(other, key) == isCurrent(link, key)
          && !sameTarget(other, link)) {
        scene.refusal =
            () ->
                new LinkException(
                    messages.describe(scene.links, record.object())
                        + " has two links for one field, as a bad merge can leave: "
                        + other
                        + ", and "
                        + link
                        + ". Remove one from the file.");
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
