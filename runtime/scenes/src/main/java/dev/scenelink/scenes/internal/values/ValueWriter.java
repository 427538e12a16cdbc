package dev.scenelink.scenes.internal.values;

import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.ArrayType;
import dev.scenelink.runtime.generated.ClassCodec;
import dev.scenelink.runtime.generated.FieldWriter;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.yaml.ItemList;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Scalars;
import dev.scenelink.scenes.internal.yaml.YamlReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Turns a component's fields, as its generated codec lists them, into {@link Node}s. */
public final class ValueWriter implements FieldWriter {
  // A document's title and fields are two levels, and a reference is one more.
  private static final int MAX_DEPTH = YamlReader.MAX_DEPTH - 3;

  private final GameObject owner;
  private final Object component;
  private final BiConsumer<Object, Class<?>> onSubclass;
  private final int depth;
  private final List<Field> fields;
  private String name = "";

  private ValueWriter(
      List<Field> fields,
      GameObject owner,
      Object component,
      BiConsumer<Object, Class<?>> onSubclass,
      int depth) {
    this.fields = fields;
    this.owner = owner;
    this.component = component;
    this.onSubclass = onSubclass;
    this.depth = depth;
  }

  /**
   * Adds a component's fields to the {@linkplain FieldNames#componentHeader header} of its
   * document.
   *
   * @param onSubclass is given each plain value that is of a subclass, with the class that its
   *     field declares. Such a value is written as a reference.
   */
  public static void addFields(
      List<Field> fields,
      GameObject owner,
      Object component,
      ComponentCodecs codecs,
      BiConsumer<Object, Class<?>> onSubclass) {
    if (!(component instanceof UnknownComponent)) {
      new ValueWriter(fields, owner, component, onSubclass, 0)
          .writeAll(codecs.of(owner, component), component);
    }
    GraphAccess.get().leftoversOf(owner, component).restore(component, fields);
  }

  private <T> void writeAll(ClassCodec<T> codec, Object value) {
    codec.write(codec.type().cast(value), this);
  }

  @Override
  public void write(String name, ValueType type, @Nullable Object value) {
    this.name = name;
    fields.add(new Field(name, node(type, value, depth)));
  }

  private Node node(ValueType type, @Nullable Object value, int depth) {
    if (type instanceof ValueType.Reference) {
      return Node.Ref.to(value instanceof Link<?> link ? link.get() : value);
    }
    if (value == null) {
      return Node.Scalar.NULL;
    }
    if (type instanceof ValueType.Scalar scalar) {
      return Scalars.format(scalar, value);
    }
    if (type instanceof ValueType.Boxed boxed) {
      return Scalars.format(boxed.primitive(), value);
    }
    if (type instanceof ValueType.EnumOf) {
      return Node.Scalar.string(((Enum<?>) value).name());
    }
    if (depth >= MAX_DEPTH) {
      throw new LinkException(
          ("The values in the %s on %s are nested more than %s levels deep at the field %s. If they"
                  + " form a cycle, make a field in it transient, or make its class a component.")
              .formatted(component.getClass().getName(), owner, MAX_DEPTH, name));
    }
    if (type instanceof ValueType.Value plain) {
      return mapping(plain.codec(), value, depth + 1);
    }
    ItemList.Builder items = new ItemList.Builder();
    if (type instanceof ArrayType array) {
      for (int i = 0; i < array.length(value); i++) {
        items.add(node(array.element(), array.get(value, i), depth + 1));
      }
    } else {
      for (Object item : (List<?>) value) {
        items.add(node(((ValueType.ListOf) type).element(), item, depth + 1));
      }
    }
    return new Node.Sequence(items.build(), items.allScalars(), 0);
  }

  private Node mapping(ClassCodec<?> codec, Object value, int depth) {
    if (value.getClass() != codec.type()) {
      // The codec would drop a subclass's fields. The subclass may well be a component.
      onSubclass.accept(value, codec.type());
      return Node.Ref.to(value);
    }
    ValueWriter inner = new ValueWriter(new ArrayList<>(), owner, component, onSubclass, depth);
    inner.writeAll(codec, value);
    boolean flow = true;
    for (Field field :
        GraphAccess.get().leftoversOf(owner, component).restore(value, inner.fields)) {
      flow &= field.value() instanceof Node.Scalar || field.value() instanceof Node.Ref;
    }
    return new Node.Mapping(inner.fields, flow, 0);
  }
}
