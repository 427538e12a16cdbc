package dev.scenelink.check.internal.sync;

import static dev.scenelink.check.internal.classes.JsonEdits.object;

import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.classes.GameClasses.Choices;
import dev.scenelink.check.internal.classes.GameClasses.Field;
import dev.scenelink.check.internal.classes.GameClasses.Kind;
import dev.scenelink.check.internal.classes.Node;
import dev.scenelink.check.internal.classes.Spellings;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.typed.EditorValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the classes and enums into a Tiled project. A game reads the members' defaults from there
 * too, so each must give the field its initial value.
 */
final class TiledTypes {
  static final String EMPTY_PROJECT =
      """
      {
          "automappingRulesFile": "",
          "commands": [
          ],
          "extensionsPath": "extensions",
          "folders": [
              "."
          ],
          "propertyTypes": [
          ]
      }
      """;

  private static final int NEWEST_KNOWN = 1120;
  private static final int ALWAYS_LATEST = 65535;
  private static final Set<String> MEMBER_TYPES =
      Set.of("string", "int", "float", "bool", "color", "file", "object", "class", "list");

  /** A member's definition. It has a {@code propertyType} if it holds a class or an enum. */
  private record Member(String type, String propertyType, Object value) {}

  private final Draft draft;
  private final GameClasses classes;
  private final Spellings spellings;
  private final List<Node> existing;

  /** The names that are taken, for a project has one type of a name. */
  private final Set<String> claimed = new HashSet<>();

  private long lastId;

  private TiledTypes(Draft draft, GameClasses classes, Spellings spellings) {
    this.draft = draft;
    this.classes = classes;
    this.spellings = spellings;
    this.existing = draft.root.objects("propertyTypes");
  }

  static void update(Draft draft, GameClasses classes, Spellings spellings) {
    TiledTypes types = new TiledTypes(draft, classes, spellings);
    types.survey();
    classes.enums().forEach(types::addEnum);
    for (GameClasses.Type type : classes.nested()) {
      if (!types.isLevelType(type)) {
        types.addClass(type, List.of("property"));
      }
    }
    for (GameClasses.Type type : classes.types()) {
      boolean nests = classes.nested().stream().anyMatch(it -> it.isA(type.className()));
      types.addClass(
          type, nests ? List.of("object", "tile", "property") : List.of("object", "tile"));
    }
  }

  private boolean isLevelType(GameClasses.Type nested) {
    GameClasses.Type type = classes.type(nested.name());
    return type != null && type.className().equals(nested.className());
  }

  private void survey() {
    long version = draft.root.whole("compatibilityVersion", 0);
    requireKnown(draft.root, version <= NEWEST_KNOWN || version == ALWAYS_LATEST, version);
    for (Node type : existing) {
      lastId = Math.max(lastId, type.whole("id", 0));
      String kind = type.text("type", "enum");
      requireKnown(type, kind.equals("enum") || kind.equals("class"), kind);
      for (Node member : type.objects("members")) {
        String held = member.text("type", "string");
        requireKnown(member, MEMBER_TYPES.contains(held), held);
      }
    }
  }

  private static void requireKnown(Node at, boolean known, Object sign) {
    if (!known) {
      throw at.refusal(
          "This project has \"%s\", so it is from a Tiled later than 1.12. Use a later SceneLink."
              .formatted(sign));
    }
  }

  /** A class for maps or layers may have the name of one for objects, and is another. */
  private @Nullable Node find(String name, boolean isClass) {
    List<Node> usable =
        existing.stream()
            .filter(
                it ->
                    it.get("useAs") == null
                        || !Collections.disjoint(
                            it.texts("useAs"), List.of("object", "tile", "property")))
            .toList();
    Node found = Draft.named(usable, "name", name);
    if (found != null && found.is("type", "class") != isClass) {
      throw found.refusal(
          "\"%s\" is %s here, and not in the game. Rename one of the two."
              .formatted(name, isClass ? "an enum" : "a class"));
    }
    return found;
  }

  private void claim(String name) {
    if (!claimed.add(Names.fold(name))) {
      throw draft.root.refusal(
          "Two of the game's classes are called \"%s\", and Tiled can have one. Rename the other."
              .formatted(name));
    }
  }

  private void addEnum(Choices choices) {
    claim(choices.name());
    Node old = find(choices.name(), false);
    List<String> values =
        Stream.concat(
                choices.constants().stream().map(it -> spelt(it, old)),
                old != null && servesOthers(old) ? old.texts("values").stream() : Stream.empty())
            .distinct()
            .toList();
    if (old == null) {
      draft.behind.add(choices.name());
      draft.edits.append(
          draft.root,
          "propertyTypes",
          object(
              "id",
              ++lastId,
              "name",
              choices.name(),
              "storageType",
              "string",
              "type",
              "enum",
              "values",
              values,
              "valuesAsFlags",
              false));
    } else if (old.is("storageType", "int")) {
      draft.leaveOut(choices.name(), "Tiled saves it as numbers, and a game reads names");
    } else if (!Set.copyOf(old.texts("values")).equals(Set.copyOf(values))) {
      List<String> lost = old.texts("values").stream().filter(it -> !values.contains(it)).toList();
      if (!lost.isEmpty()) {
        draft.notes.add(
            "%s loses %s, which the game's enum lacks."
                .formatted(choices.name(), Names.list(lost, it -> it)));
      }
      draft.edits.set(old, "values", values);
      draft.behind.add(choices.name());
    }
  }

  /** Whether a member that no field takes has this enum, and so may need all of its constants. */
  private boolean servesOthers(Node oldEnum) {
    for (Node type : existing) {
      for (Node member : type.objects("members")) {
        if (member.is("propertyType", oldEnum.text("name"))
            && Stream.concat(classes.types().stream(), classes.nested().stream())
                .filter(own -> own.name().equalsIgnoreCase(type.text("name")))
                .allMatch(own -> own.field(member.text("name")) == null)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A constant as the designer has spelt it, and so as the maps have it. */
  private static String spelt(String constant, @Nullable Node oldEnum) {
    String found = oldEnum == null ? null : EditorValues.choice(constant, oldEnum.texts("values"));
    return found == null ? constant : found;
  }

  private void addClass(GameClasses.Type type, List<String> uses) {
    claim(type.name());
    Node old = find(type.name(), true);
    List<Map<String, @Nullable Object>> added = new ArrayList<>();
    for (Field field : type.fields()) {
      String label = type.name() + "." + field.name();
      Node oldMember = old == null ? null : Draft.named(old.objects("members"), "name", field);
      Member member = memberFor(field);
      Set<String> names = spellings.of(field);
      if (oldMember != null) {
        if (member != null && !isDesigners(oldMember, field) && change(oldMember, member, label)) {
          draft.behind.add(label);
        }
      } else if (member == null) {
        draft.leaveOut(label, "Tiled 1.11 has no such member");
      } else if (names.size() > 1) {
        draft.leaveOut(label, "maps call it " + String.join(" and ", names) + "; keep one name");
      } else {
        added.add(definition(names.iterator().next(), member));
        if (old != null) {
          draft.behind.add(label);
        }
      }
    }
    added.sort(Comparator.comparing(member -> String.valueOf(member.get("name"))));
    if (old == null) {
      draft.behind.add(type.name());
      draft.edits.append(
          draft.root,
          "propertyTypes",
          object(
              "color",
              "#ffa0a0a4",
              "drawFill",
              true,
              "id",
              ++lastId,
              "members",
              added,
              "name",
              type.name(),
              "type",
              "class",
              "useAs",
              uses));
    } else {
      added.forEach(member -> draft.edits.append(old, "members", member));
      addUses(old, uses);
      if (!added.isEmpty()) {
        noteMembersWithoutField(old, type);
      }
    }
  }

  /** A new field beside a member that has none is how a renaming looks. */
  private void noteMembersWithoutField(Node old, GameClasses.Type type) {
    List<String> names =
        old.objects("members").stream()
            .map(member -> member.text("name"))
            .filter(name -> type.field(name) == null)
            .toList();
    if (!names.isEmpty()) {
      draft.notes.add(
          "No field of %s takes %s. If one was renamed, give the field its former name, and delete the new member in the editor."
              .formatted(type.className(), Names.list(names, it -> it)));
    }
  }

  private void addUses(Node old, List<String> uses) {
    boolean listed = old.get("useAs") != null;
    List<String> had = listed ? old.texts("useAs") : List.of("property");
    // Whether tiles may have the class too is the designer's choice.
    List<String> missing =
        uses.stream().filter(use -> !use.equals("tile") && !had.contains(use)).toList();
    if (!missing.isEmpty()) {
      draft.behind.add(old.text("name"));
      if (!listed) {
        draft.edits.append(old, "useAs", "property");
      }
      missing.forEach(use -> draft.edits.append(old, "useAs", use));
    }
  }

  /** A link may be picked or typed, and a list may be flags or Tiled 1.12's own. */
  private static boolean isDesigners(Node member, Field field) {
    return field.kind() == Kind.LINK
        || (field.list() && (member.is("type", "list") || member.get("propertyType") != null));
  }

  private boolean change(Node old, Member member, String label) {
    boolean changed = draft.edits.set(old, "type", member.type);
    if (draft.edits.set(old, "value", member.value)) {
      changed = true;
      draft.notes.add(
          "The default of %s goes from \"%s\" to \"%s\", for each object that does not set it."
              .formatted(label, old.plain("value"), member.value));
    }
    if (!old.text("propertyType", "").equals(member.propertyType)) {
      changed |= draft.edits.set(old, "propertyType", member.propertyType);
    }
    return changed;
  }

  private static Map<String, @Nullable Object> definition(String name, Member member) {
    Map<String, @Nullable Object> definition = object("name", name);
    if (!member.propertyType.isEmpty()) {
      definition.put("propertyType", member.propertyType);
    }
    definition.putAll(object("type", member.type, "value", member.value));
    return definition;
  }

  private @Nullable Member memberFor(Field field) {
    Object initial = field.initial();
    String typed = Draft.typed(field);
    boolean nests = field.kind() == Kind.CLASS || field.kind() == Kind.POINT;
    if (typed == null || (field.list() && nests)) {
      return null;
    }
    // Only a text can be empty, which leaves a field null.
    Member text = new Member("string", "", typed);
    if (field.list()) {
      return text;
    }
    return switch (field.kind()) {
      case STRING -> text;
      case LINK -> field.takesPlaces() ? new Member("file", "", "") : text;
      case BOOL -> initial == null ? text : new Member("bool", "", initial);
      case FLOAT -> initial == null ? text : new Member("float", "", initial);
      case INT ->
          initial == null || !Draft.hasSmallDefault(field) ? text : new Member("int", "", initial);
      case COLOR -> new Member("color", "", typed);
      case FILE -> new Member("file", "", typed);
      case ENUM -> enumMember(classes.enumOf(field), typed);
      case POINT, CLASS -> classMember(classes.classOf(field), initial);
    };
  }

  private @Nullable Member enumMember(Choices choices, String constant) {
    Node old = find(choices.name(), false);
    return old != null && old.is("storageType", "int")
        ? null
        : new Member(
            "string", old == null ? choices.name() : old.text("name"), spelt(constant, old));
  }

  private Member classMember(GameClasses.Type type, @Nullable Object initial) {
    Node old = find(type.name(), true);
    Map<String, Object> value = new TreeMap<>();
    for (Field field : type.fields()) {
      Object own = initial instanceof Map<?, ?> members ? members.get(field.name()) : null;
      Node member = old == null ? null : Draft.named(old.objects("members"), "name", field);
      if (own != null) {
        value.put(
            member != null ? member.text("name") : spellings.of(field).iterator().next(), own);
      }
    }
    return new Member("class", old == null ? type.name() : old.text("name"), value);
  }
}
