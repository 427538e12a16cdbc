package dev.scenelink.check.internal.levels;

import static dev.scenelink.scenes.internal.survey.Wording.quote;

import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.classes.GameClasses.Choices;
import dev.scenelink.check.internal.classes.GameClasses.Field;
import dev.scenelink.check.internal.classes.GameClasses.Kind;
import dev.scenelink.check.internal.classes.Spellings;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.WarpFinder;
import dev.scenelink.levels.internal.gltf.GltfLevel;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.typed.EditorValues;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.internal.place.Nearest;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the objects of levels to the game's classes, as spawning them would. */
public final class ClassRules {
  private static final int QUOTED_LENGTH = 60;

  /** Shorter names, such as hp and mp, are one slip apart by chance. */
  private static final int SHORTEST_LIKE_NAME = 3;

  /** The object that is being judged, and the names of its links that no field takes. */
  private record Place(Outline level, Outline.Item object, Set<String> strayLinks) {}

  /** A Blender object that has no class, and the class of the name that its lasting ID keeps. */
  private record Renamed(Place place, GameClasses.Type was) {}

  public final Spellings spellings = new Spellings();

  final GameClasses classes;

  private final List<Fault> faults = new ArrayList<>();
  private final Map<String, Optional<String>> likeTypes = new HashMap<>();
  private final IdentityHashMap<Outline.Item, Renamed> renamed = new IdentityHashMap<>();

  public ClassRules(GameClasses classes) {
    this.classes = classes;
  }

  /** Judges the values of a level's objects, which are in the order of its outline's items. */
  void judge(Outline level, List<LevelObject> objects) {
    Set<String> unknown = new HashSet<>();
    for (int i = 1; i < objects.size() && !classes.types().isEmpty(); i++) {
      Item object = (Item) objects.get(i);
      GameClasses.Type type = classes.type(object.type());
      Place place = new Place(level, level.items.get(i), strayLinks(type, object));
      if (type != null) {
        members(place, type, object.raw(), "");
        links(place, type, object);
        continue;
      }
      if (level.format == Outline.Format.GLTF && !(object.get("type") instanceof String)) {
        GameClasses.Type was = classes.type(GltfLevel.firstTypeOf(object.id()));
        if (was != null) {
          renamed.put(place.object, new Renamed(place, was));
        }
      }
      if (unknown.add(object.type())) {
        likeTypes
            .computeIfAbsent(
                object.type(), it -> like(it, classes.types().stream().map(GameClasses.Type::name)))
            .ifPresent(like -> reportType(place, like));
      }
    }
  }

  /** Adds what was found, but for the plain values that are already known to be meant as links. */
  void reportTo(List<Fault> all) {
    Set<List<Object>> known = new HashSet<>();
    all.stream().filter(it -> it.cause() == Cause.MISTYPED_LINK).forEach(it -> known.add(key(it)));
    faults.stream()
        .filter(it -> it.cause() != Cause.MISTYPED_LINK || !known.contains(key(it)))
        .forEach(all::add);
  }

  private static List<Object> key(Fault fault) {
    return List.of(fault.file(), fault.line(), fault.object(), fault.field());
  }

  /** The link field that takes a reference. One in a class, as lock.key is, may go to key. */
  @Nullable Field fieldOf(String holderType, LevelReference reference) {
    GameClasses.Type type = classes.type(holderType);
    String name = reference.name();
    Field field = type == null ? null : type.field(name);
    if (type != null && field == null) {
      field = type.field(name.substring(name.lastIndexOf('.') + 1));
    }
    if (field == null || field.kind() != Kind.LINK) {
      return null;
    }
    Reference own = (Reference) reference;
    return !own.isWarp() || field.takesPlaces() == (own.spot() != null) ? field : null;
  }

  private Set<String> strayLinks(GameClasses.@Nullable Type type, Item object) {
    Set<String> names = new TreeSet<>();
    if (type != null && !type.mayHaveParts()) {
      for (LevelReference reference : object.drawnReferences()) {
        if (fieldOf(object.type(), reference) == null) {
          names.add(reference.name());
        }
      }
    }
    return names;
  }

  /** A link follows its target through a renaming in Blender, but the type goes with the name. */
  void warnOfLostType(Outline.Item holder, LevelReference reference, Outline.Item target) {
    Renamed lost = renamed.get(target);
    Field field = lost == null ? null : fieldOf(holder.type(), reference);
    if (lost != null && field != null && lost.was.className().equals(field.held())) {
      renamed.remove(target);
      String message =
          "%s was a %s until it was renamed, and the field %s of %s takes a %s. Give it the property \"type\" with the value %s, or with the type that is meant."
              .formatted(
                  target.describe(),
                  lost.was.name(),
                  quote(reference.name()),
                  holder.describe(),
                  field.held(),
                  quote(lost.was.name()));
      add(lost.place, Cause.DOUBTFUL_NAME, "", message);
    }
  }

  /** Why a link's field cannot take this target, or null if it can or if that is not known. */
  @Nullable String misfit(Outline.Item holder, LevelReference reference, Outline.Item target) {
    Field field = fieldOf(holder.type(), reference);
    if (field != null && field.takesPlaces()) {
      return field.takesLevels()
          ? null
          : "It leads to %s, and the field takes a map or a cell. Name only the map, or change the field's class."
              .formatted(target.describe());
    }
    // A level's own item is the only one that has the type "level" and no key.
    boolean isLevel = target.key().isEmpty() && target.type().equals("level");
    GameClasses.Type type = field == null || isLevel ? null : classes.type(target.type());
    if (field == null || type == null || type.mayFit(field)) {
      return null;
    }
    List<GameClasses.Type> fitting =
        classes.types().stream().filter(it -> it.isA(field.held())).toList();
    return "It leads to %s, which is a %s, and the field takes a %s. Choose another target%s."
        .formatted(
            target.describe(),
            type.className(),
            field.held(),
            fitting.isEmpty()
                ? ""
                : ", of the type " + Names.list(fitting, GameClasses.Type::name));
  }

  private void members(Place place, GameClasses.Type type, Map<String, ?> values, String path) {
    IdentityHashMap<Field, String> seen = new IdentityHashMap<>();
    values.forEach(
        (name, value) -> {
          Field field = type.field(name);
          if (field == null) {
            like(name, type.fields().stream().map(Field::name))
                .filter(like -> !place.strayLinks.contains(path + name))
                .ifPresent(like -> reportName(place, type, path + name, like));
            return;
          } else if (field.kind() == Kind.LINK || value == null) {
            return;
          }
          if (place.level.format == Outline.Format.TILED) {
            spellings.add(field, name);
          }
          String other = seen.put(field, name);
          if (other != null && !value.equals(values.get(other))) {
            String rest =
                "is also there as %s, and a game takes only one. Keep one of them. If the editor's class has both, delete the member that no level sets.";
            report(place, Cause.DOUBTFUL_NAME, path + name, rest.formatted(quote(other)));
          }
          value(place, type, field, path + name, value);
        });
  }

  private void value(Place place, GameClasses.Type holder, Field field, String path, Object value) {
    List<?> items = field.list() ? EditorValues.items(value) : null;
    if (items != null) {
      for (int i = 0; i < items.size(); i++) {
        if (items.get(i) != null) {
          single(place, holder, field, path + "[" + i + "]", items.get(i));
        }
      }
    } else if (field.list()) {
      reportValue(place, holder, path, value, "a list.");
    } else if (!"".equals(value)) {
      single(place, holder, field, path, value);
    }
  }

  private void single(
      Place place, GameClasses.Type holder, Field field, String path, Object value) {
    Map<String, ?> members =
        switch (field.kind()) {
          case CLASS -> EditorValues.members(value);
          case POINT -> EditorValues.point(value, classes.classOf(field).fields().size());
          default -> null;
        };
    if (members != null) {
      members(place, classes.classOf(field), members, path + ".");
    } else if (!fits(field, value)) {
      reportValue(place, holder, path, value, wanted(field, value));
    }
  }

  private boolean fits(Field field, Object value) {
    return switch (field.kind()) {
      case BOOL -> EditorValues.flag(value) != null;
      case INT -> EditorValues.whole(value, field.min(), field.max()) != null;
      case FLOAT -> EditorValues.number(value) != null;
      case STRING -> EditorValues.text(value) != null;
      case COLOR -> EditorValues.color(value) != null;
      case FILE -> value instanceof String;
      case ENUM -> EditorValues.choice(value, namesOf(classes.enumOf(field))) != null;
      case POINT, CLASS, LINK -> "".equals(value);
    };
  }

  private static List<String> namesOf(Choices choices) {
    List<String> names = new ArrayList<>(choices.constants());
    names.addAll(choices.formerly().keySet());
    return names;
  }

  private String wanted(Field field, Object value) {
    return switch (field.kind()) {
      case BOOL -> "true or false.";
      case INT -> "a whole number from " + field.min() + " to " + field.max() + ".";
      case FLOAT -> "a number.";
      case STRING -> "a text.";
      case COLOR -> "a colour such as #ff8800.";
      case FILE -> "a file.";
      case POINT -> "a point of " + Names.list(classes.classOf(field).fields(), Field::name) + ".";
      case CLASS, LINK -> "a group of values.";
      case ENUM -> {
        List<String> constants = classes.enumOf(field).constants();
        yield "one of %s.%s"
            .formatted(Names.list(constants, it -> it), Names.hint(value.toString(), constants));
      }
    };
  }

  private void links(Place place, GameClasses.Type type, Item object) {
    place.strayLinks.forEach(name -> reportStray(place, type, name));
    Map<String, Integer> counts = new HashMap<>();
    for (LevelReference reference : object.references()) {
      Field field = fieldOf(object.type(), reference);
      if (field != null && counts.merge(reference.name(), 1, Integer::sum) == 2 && !field.list()) {
        String rest = "has several links, and %s holds one. Remove the others, or make it a List.";
        report(place, Cause.WRONG_VALUE, reference.name(), rest.formatted(type.className()));
      }
    }
    for (Field field : type.fields()) {
      String name = field.kind() == Kind.LINK ? object.keyOf(field.name()) : null;
      if (name != null
          && !counts.containsKey(name)
          && !object.paired.contains(name)
          && !isBlank(object.raw().get(name))
          && !mayBeScript(object, field, name)) {
        String advice =
            field.takesPlaces() && object.warpFinder() != null
                ? "Make it a file property that names a map, or name it in tiled-link."
                : Mistyped.howToLink(place.level.format);
        String rest =
            "is %s, which is no link. %s".formatted(shown(object.raw().get(name)), advice);
        report(place, Cause.MISTYPED_LINK, name, rest);
      }
    }
  }

  private static boolean mayBeScript(Item object, Field field, String name) {
    WarpFinder warps = object.warpFinder();
    return warps != null
        && (field.takesPlaces() || warps.mayNameObjects())
        && warps.mayBeScript(object.raw().get(name));
  }

  /** A group counts as blank, since its members' links go by their own names. */
  private static boolean isBlank(@Nullable Object value) {
    return value instanceof List<?> items
        ? items.stream().allMatch(ClassRules::isBlank)
        : value == null || value instanceof Map || value.toString().strip().matches("0?");
  }

  private static Optional<String> like(String typed, Stream<String> known) {
    String folded = Names.fold(typed);
    return known.filter(name -> isOneSlip(folded, Names.fold(name))).findFirst();
  }

  /** Whether a letter is added, missing or wrong, or two neighbours are swapped. */
  private static boolean isOneSlip(String typed, String known) {
    if (known.length() < SHORTEST_LIKE_NAME || Math.abs(typed.length() - known.length()) > 1) {
      return false;
    }
    char[] swapped = typed.toCharArray();
    int at = Arrays.mismatch(swapped, known.toCharArray());
    if (at >= 0 && at + 1 < swapped.length) {
      swapped[at] = typed.charAt(at + 1);
      swapped[at + 1] = typed.charAt(at);
    }
    return known.equals(new String(swapped)) || Nearest.editDistance(typed, known) == 1;
  }

  private void reportType(Place place, String like) {
    String message =
        "%s%s has the type %s, which no class has. The nearest is %s. If that is meant, correct it in the editor."
            .formatted(place.object.describe(), in(place), quote(place.object.type()), quote(like));
    add(place, Cause.DOUBTFUL_NAME, "", message);
  }

  private void reportName(Place place, GameClasses.Type type, String path, String like) {
    String rest = "is not in %s. The nearest is %s. If that is meant, correct it in the editor.";
    report(place, Cause.DOUBTFUL_NAME, path, rest.formatted(type.className(), quote(like)));
  }

  private void reportStray(Place place, GameClasses.Type type, String name) {
    List<String> links =
        type.fields().stream().filter(it -> it.kind() == Kind.LINK).map(Field::name).toList();
    String rest =
        "is a link, and %s has no link field of that name.%s Correct it in the editor, or add the field. If the field was renamed, add formerly = %s to its @CrossSceneReference."
            .formatted(type.className(), Names.hint(name, links), quote(name));
    report(place, Cause.MISSING_FIELD, name, rest);
  }

  private void reportValue(
      Place place, GameClasses.Type holder, String path, Object value, String wanted) {
    String rest = "is %s, where %s wants %s Change it in the editor.";
    report(
        place, Cause.WRONG_VALUE, path, rest.formatted(shown(value), holder.className(), wanted));
  }

  private static String shown(@Nullable Object value) {
    return value instanceof Pointer
        ? "a reference to an object"
        : quote(Wording.shorten(String.valueOf(value), QUOTED_LENGTH));
  }

  private void report(Place place, Cause cause, String field, String rest) {
    String start =
        "The field %s of %s%s ".formatted(quote(field), place.object.describe(), in(place));
    add(place, cause, field, start + rest);
  }

  private static String in(Place place) {
    return place.level.format == Outline.Format.LDTK ? " in level " + quote(place.level.name) : "";
  }

  private void add(Place place, Cause cause, String field, String message) {
    Outline.Item object = place.object;
    faults.add(
        new Fault(
            place.level.file,
            object.line(),
            cause,
            object.name(),
            field,
            Wording.oneLine(message)));
  }
}
