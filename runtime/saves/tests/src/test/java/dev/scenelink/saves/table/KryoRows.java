package dev.scenelink.saves.table;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.SerializerFactory.CompatibleFieldSerializerFactory;
import com.esotericsoftware.kryo.SerializerFactory.FieldSerializerFactory;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.serializers.DeflateSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.serializers.TaggedFieldSerializer;
import com.esotericsoftware.kryo.serializers.VersionFieldSerializer;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.saves.kryo.LinkKryo;
import dev.scenelink.saves.table.Feature.Codec;
import dev.scenelink.saves.table.Holder.Gate;
import java.io.ByteArrayInputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Kryo's features. */
final class KryoRows {
  static final List<Feature> ALL =
      List.of(
          row("defaults", (kryo, kind) -> {}),
          row("references", (kryo, kind) -> kryo.setReferences(true)),
          row("registration", KryoRows::register),
          row(
              "compatible",
              (kryo, kind) -> kryo.setDefaultSerializer(CompatibleFieldSerializer.class)),
          row("compatible, chunked", (kryo, kind) -> kryo.setDefaultSerializer(chunked())),
          row("tagged", (kryo, kind) -> kryo.setDefaultSerializer(TaggedFieldSerializer.class)),
          row("versioned", (kryo, kind) -> kryo.setDefaultSerializer(VersionFieldSerializer.class)),
          row(
              "transient fields, long names",
              (kryo, kind) -> kryo.setDefaultSerializer(thorough())),
          row(
              "deflated",
              (kryo, kind) ->
                  kryo.register(kind, new DeflateSerializer(new FieldSerializer<>(kryo, kind)))),
          row(
              "deflated default",
              (kryo, kind) ->
                  kryo.register(kind, new DeflateSerializer(kryo.getDefaultSerializer(kind)))),
          row("Java's", (kryo, kind) -> kryo.register(kind, new JavaSerializer())),
          row("custom", (kryo, kind) -> kryo.register(kind, new Custom(false))),
          row("custom, writing the field", (kryo, kind) -> kryo.register(kind, new Custom(true))),
          new Feature("Kryo: passed", (links, kind) -> passed(kryo(links), kind)),
          boxed("field", (kryo, kind) -> {}),
          boxed("field, chunked", (kryo, kind) -> kryo.setDefaultSerializer(chunked())),
          boxed("bound, with nothing before it", KryoRows::bind),
          boxed("within Java's", (kryo, kind) -> kryo.register(Box.class, new JavaSerializer()))
              .refusing(Kinds.ALL),
          new Feature(
              "Kryo: bound to a list's elements", (links, kind) -> listed(kryo(links), kind)));

  private KryoRows() {}

  @SuppressWarnings("serial")
  static class Box implements java.io.Serializable {
    int before;
    Holder holder;
  }

  private static Kryo kryo(@Nullable CrossSceneReferenceManager links) {
    Kryo kryo = links == null ? new Kryo() : new LinkKryo(links, "player");
    kryo.setRegistrationRequired(false);
    return kryo;
  }

  private static Feature row(String name, BiConsumer<Kryo, Class<? extends Holder>> setUp) {
    return new Feature(
        "Kryo: " + name,
        (links, kind) -> {
          Kryo kryo = kryo(links);
          setUp.accept(kryo, kind);
          return codec(kryo::writeClassAndObject, in -> (Holder) kryo.readClassAndObject(in));
        });
  }

  private static Feature boxed(String name, BiConsumer<Kryo, Class<? extends Holder>> setUp) {
    return new Feature(
        "Kryo: " + name,
        (links, kind) -> {
          Kryo kryo = kryo(links);
          setUp.accept(kryo, kind);
          return codec(
              (out, holder) -> {
                Box box = new Box();
                box.holder = holder;
                kryo.writeObject(out, box);
              },
              in -> kryo.readObject(in, Box.class).holder);
        });
  }

  /** Reads from a stream through a small buffer, and checks that it stops at the object's end. */
  private static Codec codec(BiConsumer<Output, Holder> write, Function<Input, Holder> read) {
    return new Codec(
        holder -> {
          Output out = new Output(64, -1);
          write.accept(out, holder);
          out.writeString("the end");
          return out.toBytes();
        },
        bytes -> {
          Input in = new Input(new ByteArrayInputStream(bytes), 8);
          Holder holder = read.apply(in);
          if (!"the end".equals(in.readString()) || in.total() != bytes.length) {
            throw new KryoException("The input has lost its place.");
          }
          return holder;
        });
  }

  private static Codec passed(Kryo kryo, Class<? extends Holder> kind) {
    Serializer<?> serializer = new CompatibleFieldSerializer<>(kryo, kind);
    return codec(
        (out, holder) -> kryo.writeObjectOrNull(out, holder, serializer),
        in -> kryo.readObjectOrNull(in, kind, serializer));
  }

  private static Codec listed(Kryo kryo, Class<? extends Holder> kind) {
    CollectionSerializer<ArrayDeque<?>> serializer = new CollectionSerializer<>();
    serializer.setElementClass(kind, new FieldSerializer<>(kryo, kind));
    kryo.register(ArrayDeque.class, serializer);
    return codec(
        (out, holder) -> kryo.writeObject(out, new ArrayDeque<>(List.of(holder))),
        in -> (Holder) kryo.readObject(in, ArrayDeque.class).getFirst());
  }

  private static void register(Kryo kryo, Class<? extends Holder> kind) {
    kryo.setRegistrationRequired(true);
    kryo.register(kind, 40);
    List.of(Gate.class, Gate[].class, ArrayList.class).forEach(kryo::register);
  }

  /** Does what {@code @Bind} does, for a class that no annotation could name. */
  private static void bind(Kryo kryo, Class<? extends Holder> kind) {
    FieldSerializer<Box> box = new FieldSerializer<>(kryo, Box.class);
    box.removeField("before");
    box.getField("holder").setValueClass(kind, new FieldSerializer<>(kryo, kind));
    box.getField("holder").setCanBeNull(false);
    kryo.register(Box.class, box);
  }

  private static CompatibleFieldSerializerFactory chunked() {
    CompatibleFieldSerializerFactory factory = new CompatibleFieldSerializerFactory();
    factory.getConfig().setChunkedEncoding(true);
    factory.getConfig().setChunkSize(16);
    return factory;
  }

  private static FieldSerializerFactory thorough() {
    FieldSerializerFactory factory = new FieldSerializerFactory();
    factory.getConfig().setSerializeTransient(true);
    factory.getConfig().setExtendedFieldNames(true);
    return factory;
  }

  private static class Custom extends Serializer<Holder> {
    private final boolean writesTheField;

    Custom(boolean writesTheField) {
      this.writesTheField = writesTheField;
    }

    @Override
    public void write(Kryo kryo, Output out, Holder holder) {
      out.writeInt(holder.hitPoints);
      kryo.writeClassAndObject(out, writesTheField ? holder.whole() : null);
    }

    @Override
    public Holder read(Kryo kryo, Input in, Class<? extends Holder> kind) {
      Holder holder = kryo.newInstance(kind);
      holder.hitPoints = in.readInt();
      if (kryo.readClassAndObject(in) instanceof Gate gate) {
        holder.leadTo(gate);
      }
      return holder;
    }
  }
}
