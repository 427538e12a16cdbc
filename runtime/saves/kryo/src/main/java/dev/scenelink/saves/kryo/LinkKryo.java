package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoCopyable;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.SaveGameLinks;
import java.lang.reflect.Modifier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Kryo} that writes every link field as an address, and reads it back as a link. Use it on
 * the manager's thread. The fields are set when the outermost read returns.
 *
 * <p>An object that has no link field and no address is written as a plain {@code Kryo} writes it,
 * and all that a plain {@code Kryo} wrote can be read. This one wraps the serializer of each of the
 * game's classes, so configure a serializer before you register it.
 */
@SuppressWarnings({"rawtypes", "unchecked"}) // Kryo's methods take raw classes and serializers.
public class LinkKryo extends Kryo {
  private final SaveGameLinks links;
  private final EntryWriter writer;
  private final EntryReader reader;

  /**
   * Makes a serializer.
   *
   * @param plainScene the id of the plain scene for holders that are read, and were in none
   */
  public LinkKryo(CrossSceneReferenceManager manager, String plainScene) {
    this.links = new SaveGameLinks(manager, plainScene);
    this.writer = new EntryWriter(links);
    this.reader = new EntryReader(links);
  }

  /**
   * Says that the {@code LinkKryo} of SceneLink 1.1 wrote what is left of this input. Such a save
   * is known without being told, unless it has no holder and no object of a plain scene: then its
   * bytes could as well be a plain {@code Kryo}'s.
   */
  public void expectVersion1(Input input) {
    reader.expectVersion1(input);
  }

  @Override
  public Serializer getDefaultSerializer(Class type) {
    return registered(type, super.getDefaultSerializer(type));
  }

  @Override
  public Registration register(Class type, Serializer serializer) {
    return super.register(type, registered(type, serializer));
  }

  @Override
  public Registration register(Registration registration) {
    registration.setSerializer(registered(registration.getType(), registration.getSerializer()));
    return super.register(registration);
  }

  /** Kryo's constructor registers primitives and String, before this class's fields are set. */
  private Serializer registered(Class type, Serializer serializer) {
    boolean isOfTheGame = isOfTheGame(type);
    return isOfTheGame || serializer instanceof JavaSerializer
        ? wrap(serializer, isOfTheGame)
        : serializer;
  }

  /**
   * For a serializer that is passed to a call, as one that is bound to a field is. A reader may
   * know the game's object only as an {@code Object}.
   */
  private Serializer passed(@Nullable Class<?> type, Serializer serializer) {
    boolean isValue = type == null || (!isOfTheGame(type) && Modifier.isFinal(type.getModifiers()));
    return isValue && !(serializer instanceof JavaSerializer)
        ? serializer
        : wrap(serializer, false);
  }

  private Serializer wrap(Serializer serializer, boolean wrappedInVersion1) {
    return serializer == null || serializer instanceof EntriesSerializer
        ? serializer
        : new EntriesSerializer<>(writer, reader, serializer, wrappedInVersion1);
  }

  static boolean isOfTheGame(@Nullable Class<?> type) {
    return type != null
        && !type.isPrimitive()
        && !type.isArray()
        && !Enum.class.isAssignableFrom(type)
        && !type.getName().startsWith("java.");
  }

  @Override
  public void writeObject(Output output, Object object, Serializer serializer) {
    super.writeObject(output, object, passed(classOf(object), serializer));
  }

  @Override
  public void writeObjectOrNull(Output output, @Nullable Object object, Serializer serializer) {
    super.writeObjectOrNull(output, object, passed(classOf(object), serializer));
  }

  private static @Nullable Class<?> classOf(@Nullable Object object) {
    return object == null ? null : object.getClass();
  }

  @Override
  public void reset() {
    super.reset();
    writer.startOver();
  }

  @Override
  public <T> T readObject(Input input, Class<T> type) {
    return reader.during(input, () -> super.readObject(input, type));
  }

  @Override
  public <T> T readObject(Input input, Class<T> type, Serializer serializer) {
    return reader.during(input, () -> super.readObject(input, type, passed(type, serializer)));
  }

  @Override
  public <T> T readObjectOrNull(Input input, Class<T> type) {
    return reader.during(input, () -> super.readObjectOrNull(input, type));
  }

  @Override
  public <T> T readObjectOrNull(Input input, Class<T> type, Serializer serializer) {
    return reader.during(
        input, () -> super.readObjectOrNull(input, type, passed(type, serializer)));
  }

  @Override
  public Object readClassAndObject(Input input) {
    return reader.during(input, () -> super.readClassAndObject(input));
  }

  @Override
  public <T> T copy(T object) {
    return copyWithLinks(object, () -> super.copy(object));
  }

  @Override
  public <T> T copy(T object, Serializer serializer) {
    return copyWithLinks(object, () -> super.copy(object, serializer));
  }

  @Override
  public <T> T copyShallow(T object) {
    return copyWithLinks(object, () -> super.copyShallow(object));
  }

  @Override
  public <T> T copyShallow(T object, Serializer serializer) {
    return copyWithLinks(object, () -> super.copyShallow(object, serializer));
  }

  /** A copy links to the same targets, and has an address of its own. */
  @SuppressWarnings("ReferenceEquality")
  private <T> T copyWithLinks(T object, Supplier<T> copier) {
    if (object == null
        || links.fieldsOf(object.getClass()).isEmpty()
        || (getOriginalToCopyMap() != null && getOriginalToCopyMap().containsKey(object))) {
      return copier.get();
    }
    T copy;
    try (Hiding hiding = new Hiding(links)) {
      hiding.empty(object, object instanceof KryoCopyable);
      copy = copier.get();
      hiding.refillFinalFields(copy);
    }
    if (copy != object) {
      links.copyLinks(object, copy);
    }
    return copy;
  }
}
