package dev.scenelink.saves.table;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to use a serializer: a row of the table.
 *
 * @param refused the kinds of link field whose saves it refuses. All others come back.
 */
record Feature(String name, Setup setup, List<Class<? extends Holder>> refused) {
  static final List<Feature> ALL =
      Stream.of(JacksonRows.ALL, KryoRows.ALL, JsonRows.ALL).flatMap(List::stream).toList();

  Feature(String name, Setup setup) {
    this(name, setup, List.of());
  }

  Feature refusing(List<Class<? extends Holder>> kinds) {
    return new Feature(name, setup, kinds);
  }

  interface Setup {
    /** Makes the serializer for one class, without SceneLink if there is no manager. */
    Codec make(@Nullable CrossSceneReferenceManager links, Class<? extends Holder> kind);
  }

  record Codec(Step<Holder, byte[]> write, Step<byte[], Holder> read) {}

  interface Step<F, T> {
    T run(F from) throws Exception;
  }

  static Holder newHolder(Class<? extends Holder> kind) {
    try {
      return kind.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
