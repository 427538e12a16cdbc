package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.match.EarlierIds;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Says which bytes a file should have. */
public interface Form {
  Rewrite of(Path path, Snapshot file) throws IOException;

  /**
   * The new bytes of a file.
   *
   * @param lost if the file gets earlier IDs back: the numbers that lead to one of its objects now,
   *     and then no longer. Null if it is renumbered, which no reference survives
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Rewrite(byte[] bytes, @Nullable LongPredicate lost) {
    public static Rewrite to(byte[] bytes) {
      return new Rewrite(bytes, null);
    }

    static Rewrite none(Snapshot file) {
      return to(file.file.saved());
    }

    public static Rewrite like(Snapshot earlier, Snapshot file, EarlierIds ids) {
      return new Rewrite(ids.write(), new LostNumbers(earlier, file, ids.id));
    }
  }
}
