package dev.scenelink.runtime.generated;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Describes one link field or property. */
public final class LinkField {
  /** How a field holds its targets. */
  public enum Shape {
    SINGLE,
    HANDLE,
    ARRAY,
    LIST
  }

  private static final Object[] NO_OBJECTS = {};

  private final String name;
  private final int hash;
  private final Shape shape;
  private final Class<?> targetType;
  private final Object[] emptyArray;
  private final boolean weak;
  private final List<String> formerNames;
  private boolean property;
  private boolean optional;
  private boolean link;
  private boolean isFinal;

  private LinkField(
      String name,
      int hash,
      Shape shape,
      Class<?> targetType,
      Object[] emptyArray,
      boolean weak,
      String[] formerly) {
    this.name = name;
    this.hash = hash;
    this.shape = shape;
    this.targetType = targetType;
    this.emptyArray = emptyArray;
    this.weak = weak;
    this.formerNames = Collections.unmodifiableList(Arrays.asList(formerly));
  }

  /** A field that holds one object. */
  public static LinkField single(
      String name, int hash, Class<?> type, boolean weak, String... formerly) {
    return new LinkField(name, hash, Shape.SINGLE, type, NO_OBJECTS, weak, formerly);
  }

  /** An {@code int} field that holds an entity's handle. */
  public static LinkField handle(String name, int hash, boolean weak, String... formerly) {
    return new LinkField(name, hash, Shape.HANDLE, Object.class, NO_OBJECTS, weak, formerly);
  }

  /** An array field. The runtime makes longer arrays by copying {@code empty}. */
  public static LinkField array(
      String name, int hash, Class<?> element, Object[] empty, boolean weak, String... formerly) {
    return new LinkField(name, hash, Shape.ARRAY, element, empty, weak, formerly);
  }

  /** A {@code List} field. */
  public static LinkField list(
      String name, int hash, Class<?> element, boolean weak, String... formerly) {
    return new LinkField(name, hash, Shape.LIST, element, NO_OBJECTS, weak, formerly);
  }

  /** Marks a link that is reached through a getter and a setter, and returns this. */
  public LinkField asProperty() {
    property = true;
    return this;
  }

  /** Marks a link that ends quietly when its target is gone, and returns this. */
  public LinkField asOptional() {
    optional = true;
    return this;
  }

  /** Marks a field whose value, or each element of whose list, is a {@code Link}. Returns this. */
  public LinkField asLink() {
    link = true;
    return this;
  }

  /** Marks a {@code Link} field, or a list of them, that cannot be assigned. Returns this. */
  public LinkField asFinal() {
    isFinal = true;
    return this;
  }

  /** Whether the field holds a {@code Link} to its target, or a list of them. */
  public boolean isLink() {
    return link;
  }

  /** Whether {@link LinkEntry#set} throws, so that a list must be changed in place. */
  public boolean isFinal() {
    return isFinal;
  }

  /** Whether the link ends quietly when its target is gone. */
  public boolean isOptional() {
    return optional;
  }

  /** Whether reading and writing run the user's code, whose effect the runtime then checks. */
  public boolean isProperty() {
    return property;
  }

  /** The name in the source. */
  public String name() {
    return name;
  }

  /** The hash by which the accessor knows this field. */
  public int hash() {
    return hash;
  }

  /** How the field holds its targets. */
  public Shape shape() {
    return shape;
  }

  /** The type of the field or of its elements or, for a {@code Link}, its type argument. */
  public Class<?> targetType() {
    return targetType;
  }

  /** A new array of this field's type. */
  public Object[] newArray(int length) {
    return Arrays.copyOf(emptyArray, length);
  }

  /** Whether links are saved under the declaring class's name as well as the field's. */
  public boolean isWeak() {
    return weak;
  }

  /** The names under which links may have been saved before. */
  public List<String> formerNames() {
    return formerNames;
  }
}
