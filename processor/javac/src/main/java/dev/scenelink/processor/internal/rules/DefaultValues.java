package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.processor.internal.declared.Construction;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.Initial;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the value that a property has when the designer gives none, as the description has it.
 */
final class DefaultValues {
  private static final Pattern COLOR = Pattern.compile("#(\\p{XDigit}{2}){3,4}");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Set<String> LIST_MAKERS =
      Set.of(
          "[]",
          "of",
          "asList",
          "listOf",
          "mutableListOf",
          "arrayListOf",
          "arrayOf",
          "emptyList",
          "emptyArray",
          "ArrayList");

  /** A default cannot be told. */
  static final class Unclear extends Exception {
    private static final long serialVersionUID = 1L;

    /** A clause. */
    final String why;

    Unclear(String why) {
      this.why = why;
    }
  }

  /** The value of a {@code defaultValue}, which the runtime reads as it does a designer's text. */
  @Nullable Object stated(DeclaredProperty property, String text) throws Unclear {
    Initial initial =
        property.isList()
            ? new Initial.Call("[]", itemsOf(text).map(item -> parse(property, item)).toList())
            : parse(property, text);
    return valueOf(property, initial);
  }

  /** The value that a new object of the property's owner has. */
  @Nullable Object learned(DeclaredProperty property) throws Unclear {
    return valueOf(property, initialOf(property));
  }

  private static Stream<String> itemsOf(String text) {
    return text.isBlank() ? Stream.of() : Stream.of(text.split(",", -1)).map(String::trim);
  }

  private static Initial parse(DeclaredProperty property, String text) {
    return switch (property.kind()) {
      case BOOL ->
          text.matches("true|false") ? new Initial.Literal(text.equals("true")) : Initial.COMPUTED;
      case INT, FLOAT -> number(text);
      case STRING, FILE, COLOR -> new Initial.Literal(text);
      case ENUM -> new Initial.Name(property.held().className().simpleName(), text);
      case POINT, CLASS ->
          new Initial.Call(
              property.held().className().simpleName(),
              itemsOf(text).map(DefaultValues::number).toList());
    };
  }

  private static Initial number(String text) {
    if (text.matches("-?\\d+") && new BigInteger(text).bitLength() < Long.SIZE) {
      return new Initial.Literal(Long.valueOf(text));
    }
    return DECIMAL.matcher(text).matches()
        ? new Initial.Literal(Double.valueOf(text))
        : Initial.COMPUTED;
  }

  /** The class that runs last decides, so it goes from the owner up to the field's class. */
  private Initial initialOf(DeclaredProperty property) {
    SavedMember saved = property.saved();
    List<DeclaredClass> classes = new ArrayList<>(List.of(saved.owner()));
    classes.addAll(saved.owner().superclasses());
    List<DeclaredClass> assigners = classes.subList(0, classes.indexOf(saved.declarer()) + 1);
    if (saved.owner().kind() != DeclaredClass.Kind.RECORD && isSetByAMethod(saved, assigners)) {
      return new Initial.Unknown("a constructor calls a method that sets it");
    }
    boolean isPassed = false;
    for (DeclaredClass type : assigners) {
      if (type.kind() == DeclaredClass.Kind.RECORD) {
        break;
      }
      Construction construction = type.construction();
      Optional<Initial> assigned = asRun(type, saved).assigns(saved.name());
      if (assigned.isPresent() && assigned.get() instanceof Initial.Parameter parameter) {
        return isPassed ? new Initial.Unknown("a subclass may pass it") : parameter.unlessPassed();
      } else if (assigned.isPresent()) {
        return withConstant(type, assigned.get());
      }
      isPassed |= construction.passesArguments();
    }
    return new Initial.Literal(saved.type() instanceof TypeUse.Primitive ? 0L : null);
  }

  private static Construction asRun(DeclaredClass type, SavedMember saved) {
    Construction all = type.construction();
    return type.equals(saved.owner()) ? all.asCalled(type.has(LevelType.class)) : all;
  }

  /** Follows the constructors' calls by name, through overloads and overrides alike. */
  private static boolean isSetByAMethod(SavedMember saved, List<DeclaredClass> classes) {
    Deque<String> waiting = new ArrayDeque<>();
    classes.forEach(type -> waiting.addAll(asRun(type, saved).calls()));
    Set<String> seen = new HashSet<>();
    while (!waiting.isEmpty()) {
      String name = waiting.pop();
      for (DeclaredClass type : seen.add(name) ? classes : List.<DeclaredClass>of()) {
        Construction method = type.construction().method(name);
        if (method.assigns(saved.name()).isPresent()) {
          return true;
        }
        waiting.addAll(method.calls());
      }
    }
    return false;
  }

  /** Follows the name of one of the class's own constants to its literal. */
  private Initial withConstant(DeclaredClass type, Initial initial) {
    if (initial instanceof Initial.Name name
        && name.qualifier().isEmpty()
        && type.field(name.name()).isPresent()) {
      return type.field(name.name())
          .filter(field -> field.is(STATIC) && field.is(FINAL))
          .filter(
              field ->
                  field.type() instanceof TypeUse.Primitive
                      || field.type().erasedName().equals(ClassName.get(String.class)))
          .flatMap(field -> type.construction().assigns(field.name()))
          .orElse(Initial.COMPUTED);
    }
    return initial;
  }

  private @Nullable Object valueOf(DeclaredProperty property, Initial initial) throws Unclear {
    if (initial instanceof Initial.Unknown unknown) {
      throw new Unclear(unknown.why());
    } else if (initial.equals(new Initial.Literal(null))) {
      return null;
    } else if (!property.isList()) {
      return itemOf(property, initial);
    } else if (!(initial instanceof Initial.Call call) || !LIST_MAKERS.contains(call.callee())) {
      throw notPlain();
    } else if (!call.arguments().isEmpty() && property.defaultText().isEmpty()) {
      throw new Unclear("it is a list that does not start empty");
    } else {
      List<Object> items = new ArrayList<>();
      for (Initial item : call.arguments()) {
        items.add(itemOf(property, item));
      }
      return items;
    }
  }

  private Object itemOf(DeclaredProperty property, Initial initial) throws Unclear {
    Object literal = initial instanceof Initial.Literal plain ? plain.value() : null;
    Object value =
        switch (property.kind()) {
          case BOOL -> literal instanceof Long bit ? Boolean.valueOf(bit != 0) : literal;
          case INT ->
              literal instanceof Long whole && whole <= property.max() && whole >= ~property.max()
                  ? whole
                  : null;
          case FLOAT -> literal instanceof Number number ? real(property, number) : null;
          case STRING -> literal;
          case FILE -> file(literal);
          case ENUM -> constant(property.held(), initial);
          case COLOR -> color(initial, property);
          case POINT -> point(property.held(), initial);
          case CLASS ->
              argumentsOf(property.held(), initial).filter(List::isEmpty).isPresent()
                  ? Map.of()
                  : null;
        };
    if (value == null) {
      throw notPlain();
    }
    return value;
  }

  private static Unclear notPlain() {
    return new Unclear("it is not a plain value of the field's type");
  }

  private static @Nullable Number real(DeclaredProperty property, Number number) {
    Number real = number.doubleValue();
    if (property.isFloat()) {
      real = number.floatValue();
    }
    return Double.isFinite(real.doubleValue()) ? real : null;
  }

  private static String file(@Nullable Object literal) throws Unclear {
    if (!"".equals(literal)) {
      throw new Unclear("a file can only start empty, since each editor has paths of its own");
    }
    return "";
  }

  private static @Nullable String constant(DeclaredClass type, Initial initial) {
    return initial instanceof Initial.Name name
            && List.of("", type.className().simpleName()).contains(name.qualifier())
            && type.members(DeclaredMember.Kind.ENUM_CONSTANT).stream()
                .anyMatch(c -> c.name().equals(name.name()))
        ? name.name()
        : null;
  }

  private static @Nullable String color(Initial initial, DeclaredProperty property) {
    Object literal = initial instanceof Initial.Literal plain ? plain.value() : null;
    if (literal instanceof Long argb) {
      return "#" + HexFormat.of().toHexDigits(argb.intValue());
    } else if (literal instanceof String text && COLOR.matcher(text).matches()) {
      return (text.length() == 7 ? "#ff" + text.substring(1) : text).toLowerCase(Locale.ROOT);
    }
    List<Initial> rgba =
        property
            .element()
            .declaredClass()
            .flatMap(type -> argumentsOf(type, initial))
            .orElse(List.of());
    StringBuilder hex = new StringBuilder("#");
    for (int channel : rgba.size() == 4 ? List.of(3, 0, 1, 2) : List.<Integer>of()) {
      if (rgba.get(channel) instanceof Initial.Literal plain
          && plain.value() instanceof Number share
          && share.floatValue() >= 0
          && share.floatValue() <= 1) {
        hex.append(HexFormat.of().toHexDigits((byte) Math.round(share.floatValue() * 255)));
      }
    }
    return hex.length() == 9 ? hex.toString() : null;
  }

  private @Nullable Map<String, Object> point(DeclaredClass type, Initial initial) throws Unclear {
    List<SavedMember> axes = DeclaredProperty.membersOf(type);
    List<Initial> given = argumentsOf(type, initial).orElse(null);
    if (given == null || (!given.isEmpty() && given.size() != axes.size())) {
      return null;
    }
    Map<String, Object> point = new LinkedHashMap<>();
    for (SavedMember member : axes) {
      DeclaredProperty axis = DeclaredProperty.of(member).orElseThrow();
      point.put(
          DeclaredProperty.namesOf(member).get(0),
          given.isEmpty() ? origin(axis) : itemOf(axis, given.get(point.size())));
    }
    return point;
  }

  /** An engine's vector has many constructors, and the one that takes nothing gives zeros. */
  Object origin(DeclaredProperty axis) throws Unclear {
    Initial initial = initialOf(axis);
    boolean isNumber = initial instanceof Initial.Literal plain && plain.value() != null;
    return itemOf(axis, isNumber ? initial : new Initial.Literal(0L));
  }

  private static Optional<List<Initial>> argumentsOf(DeclaredClass type, Initial initial) {
    return initial instanceof Initial.Call call
            && call.callee().equals(type.className().simpleName())
        ? Optional.of(call.arguments())
        : Optional.empty();
  }
}
