package dev.scenelink.artemis;

import com.artemis.io.JsonArtemisSerializer;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.artemis.internal.json.FileSlice.Member;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Brings back the entities that play has moved out of the scenes whose files describe them. */
final class KeptProgress {
  private final Function<String, @Nullable FileHandle> files;
  private final Supplier<JsonArtemisSerializer> serializers;

  KeptProgress(
      Function<String, @Nullable FileHandle> files, Supplier<JsonArtemisSerializer> serializers) {
    this.files = files;
    this.serializers = serializers;
  }

  List<LinkRecord> fetch(ArtemisScene scene, String fromScene, Set<LinkId> ids) {
    FileHandle file = files.apply(fromScene);
    if (file == null || !file.exists()) {
      return new ArrayList<>();
    }
    ParsedScene parsed;
    try {
      parsed = ParsedScene.read(file);
    } catch (IOException e) {
      throw new LinkException(
          "The " + scene + " was not loaded, as it has entities of another. " + e.getMessage(), e);
    }
    Predicate<Member> wanted =
        member ->
            ids.contains(JsonLoad.lastingIdOf(parsed, member))
                || member.records.values().stream().anyMatch(record -> ids.contains(record.id()));
    JsonLoad load = new JsonLoad(scene, parsed, serializers);
    load.only = wanted;
    int known = scene.members.size();
    load.make(parsed.sliceWith(wanted));

    IdentityHashMap<Object, LinkRecord> stored = new IdentityHashMap<>();
    load.records.forEach(record -> stored.put(record.object(), record));
    List<LinkRecord> records = new ArrayList<>();
    for (int i = known; i < scene.members.size(); i++) {
      for (Object object : scene.membership.withParts(scene.members.get(i))) {
        LinkRecord record = stored.get(object);
        LinkId lasting = scene.membership.lastingIdOf(scene, object);
        if ((record == null || record.id() == null) && ids.contains(lasting)) {
          records.add(
              new LinkRecord(
                  object, lasting, record == null ? Collections.emptyList() : record.links()));
        } else if (record != null) {
          records.add(record);
        }
      }
    }
    return records;
  }
}
