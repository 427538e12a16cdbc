package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.internal.file.J3oReader;
import dev.scenelink.jme3.internal.graph.LastingIds;
import dev.scenelink.jme3.internal.graph.OpenScene;
import dev.scenelink.jme3.internal.graph.Subtree;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets the progress know the objects of {@code .j3o} files, and bring back those that moved. */
final class KeptProgress {
  private final J3oReader reader;
  private final Function<String, @Nullable String> assets;

  KeptProgress(J3oReader reader, Function<String, @Nullable String> assets) {
    this.reader = reader;
    this.assets = assets;
  }

  /** Any thread may call. */
  void follow(OpenScene scene, Subtree subtree) {
    scene.lastingIds = LastingIds.of(scene.root, subtree);
    scene.fetcher = (from, ids) -> fetch(scene, from, ids);
  }

  /**
   * Attaches the spatials with these IDs to the scene's root, at the places that their file has.
   */
  List<LinkRecord> fetch(OpenScene scene, String fromScene, Set<LinkId> ids) {
    String asset = assets.apply(fromScene);
    if (asset == null || !reader.exists(asset)) {
      return new ArrayList<>();
    }
    Node source = reader.read(asset);
    Subtree all = Subtree.ofNew(source);
    Map<Object, LinkId> lasting = LastingIds.of(source, all);
    IdentityHashMap<Object, LinkRecord> stored = new IdentityHashMap<>();
    OpenScene.read(source, all).records().forEach(record -> stored.put(record.object(), record));

    List<LinkRecord> records = new ArrayList<>();
    Set<Spatial> wanted = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Object object : all.objects) {
      LinkRecord record = stored.get(object);
      if (record == null || record.id() == null) {
        record =
            new LinkRecord(
                object,
                lasting.get(object),
                record == null ? Collections.emptyList() : record.links());
      }
      Spatial host = requireNonNull(all.hostOf(object));
      if (host != source
          && (ids.contains(record.id()) || (object != host && wanted.contains(host)))) {
        wanted.add(host);
        records.add(record);
      }
    }
    scene.adopt(all.spatials, wanted);
    return records;
  }
}
