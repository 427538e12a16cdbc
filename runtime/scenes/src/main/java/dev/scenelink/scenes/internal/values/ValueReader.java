package dev.scenelink.scenes.internal.values;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.generated.ArrayType;
import dev.scenelink.runtime.generated.ClassCodec;
import dev.scenelink.runtime.generated.FieldReader;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Refusal;
import dev.scenelink.scenes.internal.yaml.Scalars;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a generated codec the fields of one object, and keeps those that it does not ask for. */
public final class ValueReader implements FieldReader {
  /** What the values are being read from: a file, or the objects being copied. */
  public interface Source {
    /** The object that a reference leads to. */
    @Nullable Object resolve(Node.Ref ref);

    void warn(int line, String message);

    /**
     * Says that a save will write something else than was read, even if the game changes nothing.
     */
    default void differsFromSave() {}
  }

  private final Source source;
  private final NamedValues fields;
  private final Leftovers leftovers;
  private List<Field> unfit = List.of();
  private List<Field> slotsWithoutPlace = List.of();
  private @Nullable Field selected;

  public ValueReader(Source source, NamedValues fields, Leftovers leftovers) {
    this.source = source;
    this.fields = fields;
    this.leftovers = leftovers;
  }

  public Object create(ClassCodec<?> codec) {
    try {
      return codec.create(this);
    } catch (RuntimeException e) {
      throw refusal(codec, e);
    }
  }

  /** Sets the fields of an instance, and returns it. */
  public <T> Object readObject(ClassCodec<T> codec, Object instance) {
    try {
      codec.read(codec.type().cast(instance), this);
    } catch (RuntimeException e) {
      throw refusal(codec, e);
    }
    keepRest(instance, codec.type().getName());
    return instance;
  }

  /** Gives a line to what the game's constructor or setter threw. */
  private Refusal refusal(ClassCodec<?> codec, RuntimeException thrown) {
    int line = selected == null ? fields.line : selected.line();
    return thrown instanceof Refusal refusal
        ? refusal
        : new Refusal(line, codec.type().getName() + " did not accept this: " + thrown, thrown);
  }

  /** Keeps the fields that nobody asked for, and reports them unless {@code typeName} is null. */
  public void keepRest(Object owner, @Nullable String typeName) {
    unfit.forEach(field -> leftovers.keepUnfit(owner, bind(field)));
    for (int i = 0; i < fields.all.size(); i++) {
      if (!fields.isTaken(i)) {
        Field field = fields.all.get(i);
        leftovers.keepUnknown(owner, i, bind(field));
        if (typeName != null) {
          source.warn(
              field.line(),
              "%s has no field %s. It is kept as it is; rename or delete it in the file."
                  .formatted(typeName, Refusal.excerpt(field.name())));
        }
      }
    }
    for (Field slot : slotsWithoutPlace) {
      leftovers.keepUnknown(owner, Integer.MAX_VALUE, bind(slot));
      source.warn(
          slot.line(),
          ("%s has no place for %s, since that field is no longer a list. It is kept under that name;"
                  + " delete it in the file, or make the field a list again.")
              .formatted(typeName, Refusal.excerpt(slot.name())));
    }
  }

  private Field bind(Field field) {
    return new Field(field.name(), field.value().withRefs(ref -> Node.Ref.to(source.resolve(ref))));
  }

  @Override
  public boolean find(String name) {
    selected = fields.take(name);
    if (selected == null) {
      source.differsFromSave();
    }
    return selected != null;
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The codec vouches for V.
  public <V> @Nullable V read(ValueType type) {
    return (V) value(type, selectedFor(type, 0));
  }

  @Override
  public void fill(ValueType type, @Nullable Object existing) {
    Node node =
        selectedFor(
            type, existing != null && type instanceof ArrayType array ? array.length(existing) : 0);
    if (existing == null) {
      if (!isNull(node)) {
        throw Refusal.expected("null, which this final field holds,", node);
      }
    } else if (existing instanceof Link<?> link) {
      lead(link, node);
    } else if (type instanceof ValueType.Value plain) {
      new ValueReader(source, NamedValues.of(node), leftovers).readObject(plain.codec(), existing);
    } else if (type instanceof ArrayType array) {
      fillArray(existing, array, node);
    } else {
      @SuppressWarnings("unchecked") // The codec vouches for the type of the elements.
      List<@Nullable Object> list = (List<@Nullable Object>) existing;
      list.clear();
      list.addAll(list(((ValueType.ListOf) type).element(), node));
    }
  }

  /**
   * The selected field's value, in the shape that the class now wants. A field may have changed
   * from one reference to a list of them, or back, since the file was saved.
   *
   * @param length the least length of a list that is made from a single reference
   */
  private Node selectedFor(ValueType type, int length) {
    Field field = requireNonNull(selected);
    boolean wantsList = isListOfReferences(type);
    if (wantsList && field.value() instanceof Node.Ref first) {
      source.differsFromSave();
      return ReferenceSlots.join(field.name(), first, length, fields);
    }
    if (type instanceof ValueType.Reference && field.value() instanceof Node.Sequence list) {
      source.differsFromSave();
      List<Field> others = ReferenceSlots.afterFirst(field.name(), list, fields);
      slotsWithoutPlace = concat(slotsWithoutPlace, others);
      return list.items().isEmpty() ? Node.Scalar.NULL : list.items().get(0);
    }
    return field.value();
  }

  private static boolean isListOfReferences(ValueType type) {
    return (type instanceof ValueType.ListOf list && list.element() instanceof ValueType.Reference)
        || (type instanceof ArrayType array && array.element() instanceof ValueType.Reference);
  }

  private static List<Field> concat(List<Field> first, List<Field> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private @Nullable Object value(ValueType type, Node node) {
    if (type instanceof ValueType.Scalar scalar) {
      // As in Unity's files, a name with nothing after it is the empty string.
      return scalar == ValueType.Scalar.STRING
              && isNull(node)
              && !Scalars.parseString(node).isEmpty()
          ? null
          : Scalars.parse(scalar, node);
    }
    if (type instanceof ValueType.Reference reference && reference.target() == Link.class) {
      return lead(new Link<>(), node);
    }
    if (isNull(node)) {
      return null;
    }
    if (type instanceof ValueType.Reference reference) {
      return target(reference.target(), node);
    }
    if (type instanceof ValueType.Value plain) {
      if (node instanceof Node.Ref) {
        return target(plain.codec().type(), node);
      }
      ValueReader inner = new ValueReader(source, NamedValues.of(node), leftovers);
      return inner.readObject(plain.codec(), inner.create(plain.codec()));
    }
    if (type instanceof ValueType.ListOf list) {
      return list(list.element(), node);
    }
    if (type instanceof ArrayType array) {
      Object items = array.create(NamedValues.itemsOf(node).size());
      fillArray(items, array, node);
      return items;
    }
    return type instanceof ValueType.Boxed boxed
        ? Scalars.parse(boxed.primitive(), node)
        : constant((ValueType.EnumOf) type, node);
  }

  /** A file has a reference here only if the field was a plain one when it was saved. */
  @SuppressWarnings("unchecked") // The load makes a link of it, and checks that the target fits.
  private Link<?> lead(Link<?> link, Node node) {
    Object target = isNull(node) ? null : target(Object.class, node);
    if (target != null) {
      source.differsFromSave();
    }
    ((Link<Object>) link).set(target);
    return link;
  }

  private List<@Nullable Object> list(ValueType element, Node node) {
    List<@Nullable Object> list = new ArrayList<>();
    NamedValues.itemsOf(node).forEach(item -> list.add(value(element, item)));
    return list;
  }

  private void fillArray(Object array, ArrayType type, Node node) {
    List<Node> items = NamedValues.itemsOf(node);
    if (items.size() != type.length(array)) {
      throw new Refusal(
          node.line(),
          "This list has %s items, and its final array has %s. Make them agree, or remove final."
              .formatted(items.size(), type.length(array)));
    }
    int index = 0;
    for (Node item : items) {
      type.set(array, index++, value(type.element(), item));
    }
  }

  private static Object constant(ValueType.EnumOf type, Node node) {
    if (node instanceof Node.Scalar name) {
      Enum<?> constant = type.byName().get(name.text());
      if (constant != null) {
        return constant;
      }
    }
    throw Refusal.expected("one of " + type.constants().stream().map(Enum::name).toList(), node);
  }

  private @Nullable Object target(Class<?> type, Node node) {
    if (!(node instanceof Node.Ref ref)) {
      throw Refusal.expected("a reference, as in {fileID: 0},", node);
    }
    Object target = source.resolve(ref);
    Object entity = target instanceof GameObject object ? GraphAccess.get().entityOf(object) : null;
    if (type.isInstance(entity)) {
      return entity;
    }
    if (target == null || type.isInstance(target)) {
      return target;
    }
    if (!(target instanceof UnknownComponent)) {
      throw new Refusal(
          node.line(),
          "This refers to a %s. Make it refer to a %s, or write {fileID: 0}."
              .formatted(target.getClass().getName(), type.getName()));
    }
    if (unfit.isEmpty()) {
      unfit = new ArrayList<>();
    }
    if (unfit.stream().noneMatch(field -> field.name().equals(requireNonNull(selected).name()))) {
      unfit.add(requireNonNull(selected));
    }
    return null;
  }

  private static boolean isNull(Node node) {
    return node instanceof Node.Scalar scalar && scalar.isNull();
  }
}
