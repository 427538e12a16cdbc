package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kryo never sees the objects within one that Java serializes, so a dry run looks for links. */
final class JavaSerialization extends ObjectOutputStream {
  private static final String HOW =
      "by JavaSerializer, within another object. Give that object one of Kryo's own serializers.";

  private final Object root;
  private final SaveGameLinks links;
  private final SaveGameLinks.Writing writing;

  private JavaSerialization(Object root, SaveGameLinks links, SaveGameLinks.Writing writing)
      throws IOException {
    super(new ByteArrayOutputStream());
    this.root = root;
    this.links = links;
    this.writing = writing;
    enableReplaceObject(true);
  }

  /** Refuses the save if the serializer is Java's, and would lose a link within the object. */
  static void check(
      Serializer<?> serializer,
      @Nullable Object object,
      SaveGameLinks links,
      SaveGameLinks.Writing writing) {
    if (serializer instanceof JavaSerializer && object != null) {
      try (ObjectOutputStream dryRun = new JavaSerialization(object, links, writing)) {
        dryRun.writeObject(object);
      } catch (IOException e) {
        throw new KryoException("Error during Java serialization.", e);
      }
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  protected Object replaceObject(Object object) {
    if (object != root) {
      List<HolderField> fields = links.fieldsOf(object.getClass());
      if (!fields.isEmpty()) {
        throw SaveGameLinks.refusal(
            object.getClass(), fields.get(0).name(), "its holder is written " + HOW);
      }
      writing.leaveUnmarked(object, HOW);
    }
    return object;
  }
}
