package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.project.Numbering.Route;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.RenumberedText;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries numbers, and the texts that hold them, from the old IDs of prefabs to the new. */
final class Renumbering {
  final Numbering before;
  final Numbering after;
  private final Map<PrefabReference, List<Route>> traced = new ConcurrentHashMap<>();

  Renumbering(Numbering before, Numbering after) {
    this.before = before;
    this.after = after;
  }

  /** Returns where a reference led under the old IDs. */
  List<Route> routes(PrefabReference target) {
    return traced.computeIfAbsent(target, t -> before.trace(t.guid(), t.number()));
  }

  /** Returns the new number for a reference. One that leads nowhere stays as it is. */
  long translate(PrefabReference target) {
    List<Route> routes = routes(target);
    if (routes.isEmpty()) {
      return target.number();
    }
    long number = after.numberOf(target.guid(), routes.get(0));
    return number == before.numberOf(target.guid(), routes.get(0)) ? target.number() : number;
  }

  /** Whether a reference, once translated, leads exactly where it did. */
  boolean keeps(PrefabReference target) {
    return after.trace(target.guid(), translate(target)).equals(routes(target));
  }

  /**
   * Rewrites the references to prefabs in a text.
   *
   * @param mayBeNew whether the text may have the new numbers already; those then stay
   */
  byte[] rewriteReferences(byte[] text, boolean mayBeNew) {
    ByteArrayOutputStream out = new ByteArrayOutputStream(text.length);
    int copied = 0;
    for (ExternalReference reference : BlockScanner.externalReferences(text)) {
      PrefabReference target = new PrefabReference(reference.guid(text), reference.fileId());
      long number = before.prefabs.containsKey(target.guid()) ? translate(target) : target.number();
      if (number != target.number()
          && !(mayBeNew && !after.trace(target.guid(), target.number()).isEmpty())) {
        out.write(text, copied, reference.idStart() - copied);
        out.writeBytes(Bytes.ascii(Long.toString(number)));
        copied = reference.idEnd();
      }
    }
    if (copied == 0) {
      return text;
    }
    out.write(text, copied, text.length - copied);
    return out.toByteArray();
  }

  /** Also gives a prefab's own documents their new IDs, and leaves them in their order. */
  byte[] rewriteInPlace(byte[] text, @Nullable String guid, boolean mayBeNew) {
    byte[] updated = rewriteReferences(text, mayBeNew);
    if (guid == null || !before.prefabs.containsKey(guid)) {
      return updated;
    }
    ScannedFile file = BlockScanner.scan(updated);
    long[] id = Arrays.copyOf(file.documents().id, file.documents().count);
    for (int d = 0; d < id.length; d++) {
      if (!(mayBeNew && after.get(guid).document(id[d]) >= 0)) {
        int known = before.get(guid).document(id[d]);
        id[d] =
            known >= 0 ? after.get(guid).id[known] : translate(new PrefabReference(guid, id[d]));
      }
    }
    return RenumberedText.write(file, id, IntStream.range(0, id.length).toArray());
  }
}
