package dev.scenelink.check.internal.sync;

import static dev.scenelink.check.internal.classes.JsonEdits.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.classes.GameClasses.Choices;
import dev.scenelink.check.internal.classes.GameClasses.Field;
import dev.scenelink.check.internal.classes.GameClasses.Kind;
import dev.scenelink.check.internal.classes.Node;
import dev.scenelink.levels.internal.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Adds the entities, fields and enums that an LDtk project lacks. It changes none that is there,
 * since LDtk would then delete or misread what the levels hold.
 */
final class LdtkDefinitions {
  /** LDtk respells any other name, and the game would then not know it. */
  private static final Pattern IDENTIFIER = Pattern.compile("(?!.*__)[A-Za-z_]\\w*");

  private static final String NO_IDENTIFIER = "LDtk's names have only A to Z, digits and _";

  /** An enum of the project, as a field refers to it. */
  private record Enumeration(long uid, String readableType, List<String> values) {}

  private final Draft draft;
  private final GameClasses classes;
  private final Node definitions;

  /** The settings that LDtk requires, for a new "entity" and a new "field". */
  private final Node blanks;

  private final Map<Choices, Enumeration> enums = new HashMap<>();
  private final Map<GameClasses.Type, Long> uids = new LinkedHashMap<>();

  /** The classes that references ask for by a tag. */
  private final Set<String> tagged = new LinkedHashSet<>();

  private long nextUid;

  private LdtkDefinitions(Draft draft, GameClasses classes) throws IOException {
    this.draft = draft;
    this.classes = classes;
    this.definitions = draft.root.object("defs");
    // LDtk does not repair a counter that a merge has left too low.
    this.nextUid = Math.max(draft.root.whole("nextUid"), highestUid(definitions.plain()) + 1);
    try (InputStream in = LdtkDefinitions.class.getResourceAsStream("ldtk-blanks.json")) {
      String text = new String(requireNonNull(in).readAllBytes(), UTF_8);
      this.blanks = Node.parse("ldtk-blanks.json", text, Set.of());
    }
  }

  static void update(Draft draft, GameClasses classes) throws IOException {
    String version = draft.root.text("jsonVersion");
    if (!version.matches("1\\.[345](\\D.*)?")) {
      throw draft.root.refusal(
          "This project is from LDtk %s, and only the definitions of 1.3 to 1.5 are known here. %s"
              .formatted(
                  version,
                  version.matches("(0|1\\.[0-2])(\\D.*)?")
                      ? "Save it with LDtk 1.5."
                      : "Use a later SceneLink."));
    }
    new LdtkDefinitions(draft, classes).addAll();
  }

  private static long highestUid(@Nullable Object value) {
    if (value instanceof Map<?, ?> members) {
      long own = members.get("uid") instanceof Number uid ? uid.longValue() : 0;
      return Math.max(own, highestUid(new ArrayList<>(members.values())));
    }
    return value instanceof List<?> items
        ? items.stream().mapToLong(LdtkDefinitions::highestUid).max().orElse(0)
        : 0;
  }

  private void addAll() {
    long firstUid = nextUid;
    classes.enums().forEach(this::addEnum);
    for (GameClasses.Type type : classes.types()) {
      Node old = entityOf(type);
      if (old != null || isIdentifier(type.name())) {
        uids.put(type, old != null ? old.whole("uid") : nextUid++);
      } else {
        draft.leaveOut(type.name(), NO_IDENTIFIER);
      }
    }
    Map<GameClasses.Type, List<Object>> fields = new LinkedHashMap<>();
    uids.keySet().forEach(type -> fields.put(type, missingFields(type)));
    fields.forEach(this::addEntity);
    if (nextUid != firstUid) {
      draft.edits.set(draft.root, "nextUid", nextUid);
    }
  }

  private static boolean isIdentifier(String name) {
    return IDENTIFIER.matcher(name).matches();
  }

  private @Nullable Node entityOf(GameClasses.Type type) {
    return Draft.named(definitions.objects("entities"), "identifier", type.name());
  }

  /** The project's enum of that name, or else the one that the project has for such a field. */
  private @Nullable Node existing(Choices choices) {
    List<Node> all = new ArrayList<>(definitions.objects("enums"));
    all.addAll(definitions.objects("externalEnums"));
    Node named = Draft.named(all, "identifier", choices.name());
    if (named != null) {
      return named;
    }
    // One that stands for another of the game's enums must not gain this one's constants.
    classes.enums().forEach(other -> all.remove(Draft.named(all, "identifier", other.name())));
    enums.values().forEach(taken -> all.removeIf(it -> it.whole("uid") == taken.uid));
    Set<String> used = typesOfFields(choices);
    return all.stream()
        .filter(it -> used.contains("F_Enum(" + it.whole("uid") + ")"))
        .findFirst()
        .orElse(null);
  }

  private Set<String> typesOfFields(Choices choices) {
    Set<String> types = new HashSet<>();
    for (GameClasses.Type type : classes.types()) {
      Node entity = entityOf(type);
      List<Node> existing = entity == null ? List.of() : entity.objects("fieldDefs");
      for (Field field : type.fields()) {
        Node old = Draft.named(existing, "identifier", field);
        if (old != null && field.kind() == Kind.ENUM && classes.enumOf(field).equals(choices)) {
          types.add(String.valueOf(old.plain("type")));
        }
      }
    }
    return types;
  }

  private void addEnum(Choices choices) {
    Node old = existing(choices);
    boolean isExternal = old != null && definitions.objects("externalEnums").contains(old);
    if (!isIdentifier(choices.name())
        || !choices.constants().stream().allMatch(LdtkDefinitions::isIdentifier)
        || enums.keySet().stream().anyMatch(it -> it.name().equalsIgnoreCase(choices.name()))) {
      return; // Its fields are texts.
    }
    List<String> values = new ArrayList<>();
    if (old != null) {
      old.objects("values").forEach(value -> values.add(value.text("id")));
    }
    List<Object> missing = new ArrayList<>();
    for (String constant : choices.constants()) {
      if (spelt(constant, choices, values) == null && !isExternal) {
        values.add(constant);
        missing.add(object("id", constant, "tileRect", null, "color", 0xA0A0A4));
      }
    }
    long uid = old == null ? nextUid++ : old.whole("uid");
    if (old == null) {
      draft.edits.append(
          definitions,
          "enums",
          object(
              "identifier",
              choices.name(),
              "uid",
              uid,
              "values",
              missing,
              "iconTilesetUid",
              null,
              "externalRelPath",
              null,
              "externalFileChecksum",
              null,
              "tags",
              List.of()));
    } else {
      missing.forEach(value -> draft.edits.append(old, "values", value));
    }
    String name = old == null ? choices.name() : old.text("identifier");
    if (old == null || !missing.isEmpty()) {
      draft.behind.add(name);
    }
    String home = isExternal ? "ExternEnum." : "LocalEnum.";
    enums.put(choices, new Enumeration(uid, home + name, values));
  }

  /** The value that stands for a constant, under its present name or a former one. */
  private static @Nullable String spelt(String constant, Choices choices, List<String> values) {
    String found = Names.find(constant, values, it -> it);
    for (Map.Entry<String, String> former : choices.formerly().entrySet()) {
      if (found == null && former.getValue().equals(constant)) {
        found = Names.find(former.getKey(), values, it -> it);
      }
    }
    return found;
  }

  private List<Object> missingFields(GameClasses.Type type) {
    Node entity = entityOf(type);
    List<Node> existing = entity == null ? List.of() : entity.objects("fieldDefs");
    List<Object> missing = new ArrayList<>();
    for (Field field : type.fields()) {
      String label = type.name() + "." + field.name();
      Node old = Draft.named(existing, "identifier", field);
      if (old != null) {
        if (field.kind() == Kind.LINK && old.texts("allowedRefTags").contains(tag(field.held()))) {
          tagged.add(field.held());
        }
      } else if (!isIdentifier(field.name())) {
        draft.leaveOut(label, NO_IDENTIFIER);
      } else if (field.kind() == Kind.CLASS
          || (field.takesPlaces() && !field.takesLevels())
          || (hasItems(field) && Draft.typed(field) == null)) {
        draft.leaveOut(label, "LDtk has no such field");
      } else {
        missing.add(definition(field));
        if (entity != null) {
          draft.behind.add(label);
        }
      }
    }
    return missing;
  }

  private static boolean hasItems(Field field) {
    return field.initial() instanceof List<?> items && !items.isEmpty();
  }

  private void addEntity(GameClasses.Type type, List<Object> fields) {
    Node old = entityOf(type);
    List<String> tags =
        tagged.stream()
            .filter(type::isA)
            .map(LdtkDefinitions::tag)
            .filter(tag -> old == null || !old.texts("tags").contains(tag))
            .distinct()
            .toList();
    if (old == null || !tags.isEmpty()) {
      draft.behind.add(type.name());
    }
    if (old != null) {
      fields.forEach(field -> draft.edits.append(old, "fieldDefs", field));
      tags.forEach(tag -> draft.edits.append(old, "tags", tag));
      return;
    }
    long grid = draft.root.whole("defaultGridSize", 16);
    Map<String, @Nullable Object> entity =
        blank("entity", type.name(), requireNonNull(uids.get(type)));
    entity.put("tags", tags);
    entity.put("width", draft.root.whole("defaultEntityWidth", grid));
    entity.put("height", draft.root.whole("defaultEntityHeight", grid));
    entity.put("fieldDefs", fields);
    draft.edits.append(definitions, "entities", entity);
  }

  private Map<String, @Nullable Object> blank(String kind, String name, long uid) {
    Map<String, @Nullable Object> definition = object("identifier", name, "uid", uid);
    ((Map<?, ?>) requireNonNull(blanks.plain(kind)))
        .forEach((key, value) -> definition.put(String.valueOf(key), value));
    return definition;
  }

  private static String tag(String className) {
    return className.replaceFirst(".*[.$]", "").replaceAll("\\W", "_");
  }

  private Map<String, @Nullable Object> definition(Field field) {
    Map<String, @Nullable Object> definition = blank("field", field.name(), nextUid++);
    Object initial = field.list() ? null : field.initial();
    Kind kind = needsText(field) ? Kind.STRING : field.kind();
    boolean isArray = field.list() && !hasItems(field);
    String type =
        switch (kind) {
          case BOOL -> "Bool";
          case INT -> "Int";
          case FLOAT -> "Float";
          case COLOR -> "Color";
          case POINT -> "Point";
          case FILE -> "FilePath";
          case LINK -> "EntityRef";
          case ENUM -> enumOf(field).readableType;
          case STRING, CLASS -> "String";
        };
    definition.put("__type", isArray ? "Array<" + type + ">" : type);
    definition.put("type", kind == Kind.FILE ? "F_Path" : "F_" + type);
    definition.put("isArray", isArray);
    boolean isValue = Set.of(Kind.INT, Kind.FLOAT, Kind.ENUM).contains(kind);
    definition.put(
        "canBeNull",
        kind != Kind.BOOL && kind != Kind.COLOR && (!isValue || (!isArray && initial == null)));
    definition.put("defaultOverride", isArray ? null : defaultOf(field, kind));
    if (kind == Kind.ENUM) {
      definition.put("type", "F_Enum(" + enumOf(field).uid + ")");
    } else if (kind == Kind.INT && field.max() < Integer.MAX_VALUE) {
      definition.putAll(object("min", field.min(), "max", field.max()));
    } else if (kind == Kind.STRING && String.valueOf(initial).contains("\n")) {
      definition.put("type", "F_Text");
    } else if (kind == Kind.LINK) {
      limit(definition, field.takesLevels() ? "" : field.held());
    }
    return definition;
  }

  private Enumeration enumOf(Field field) {
    return requireNonNull(enums.get(classes.enumOf(field)));
  }

  /** Arrays start empty, colours are opaque, and neither a colour nor a flag can be null. */
  private boolean needsText(Field field) {
    return hasItems(field)
        || switch (field.kind()) {
          case BOOL -> !field.list() && field.initial() == null;
          case COLOR -> !field.list() && !String.valueOf(field.initial()).startsWith("#ff");
          case INT -> !Draft.hasSmallDefault(field);
          case ENUM -> !enums.containsKey(classes.enumOf(field));
          default -> false;
        };
  }

  private @Nullable Object defaultOf(Field field, Kind kind) {
    Object initial = field.initial();
    String typed = Draft.typed(field);
    if (initial == null || typed == null || typed.isEmpty()) {
      return null;
    }
    return switch (kind) {
      case BOOL -> value("V_Bool", initial);
      case INT -> value("V_Int", initial);
      case FLOAT -> value("V_Float", initial);
      case COLOR -> value("V_Int", Integer.parseInt(typed.substring(3), 16));
      case ENUM -> value("V_String", spelt(typed, classes.enumOf(field), enumOf(field).values));
      case POINT ->
          null; // It is a cell, which the designer picks. Until then the field keeps its own.
      default -> value("V_String", typed);
    };
  }

  private static @Nullable Object value(String id, @Nullable Object value) {
    return value == null ? null : object("id", id, "params", List.of(value));
  }

  /** If no class fits, the targets come from spawners, and may be of any entity. */
  private void limit(Map<String, @Nullable Object> reference, String target) {
    reference.put("editorDisplayMode", "RefLinkBetweenCenters");
    List<GameClasses.Type> fitting =
        uids.keySet().stream().filter(type -> type.isA(target)).toList();
    if (fitting.size() == 1 && fitting.get(0).className().equals(target)) {
      reference.put("allowedRefs", "OnlySpecificEntity");
      reference.put("allowedRefsEntityUid", uids.get(fitting.get(0)));
    } else if (!fitting.isEmpty()) {
      reference.put("allowedRefs", "OnlyTags");
      reference.put("allowedRefTags", List.of(tag(target)));
      tagged.add(target);
    }
  }
}
