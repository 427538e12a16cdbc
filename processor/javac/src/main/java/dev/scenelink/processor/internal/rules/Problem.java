package dev.scenelink.processor.internal.rules;

import java.util.Locale;
import javax.tools.Diagnostic;

/**
 * Every diagnostic of the processor. A message names the thing and the fix. Each constant has a
 * test and an entry in docs/troubleshooting.md.
 */
public enum Problem {
  // Links
  STATIC_LINK(
      "%s is static, and a link belongs to an object in a scene. Remove 'static' (Kotlin: move"
          + " it into a class or a named object)."),
  FINAL_LINK(
      "%s is final, and a link changes as scenes load. Remove 'final' (Kotlin: use 'var'), or make it a Link."),
  RECORD_LINK("%s belongs to a record, which cannot change. Move the link to a class."),
  INTERFACE_LINK("%s belongs to an interface. Annotate it in the class that implements it."),
  LINK_TYPE(
      "%s has the type %s, which cannot hold a link. Use a class or interface, an array or"
          + " java.util.List of one, or an int entity handle."),
  LINK_ARRAY(
      "%s has the type %s, and an array cannot hold Link objects. Use a java.util.List of them."),
  RAW_LINK("%s is a Link that does not say what it leads to. Name the class, as in Link<Door>."),
  HANDLE_START("%s does not start as -1, so it would be saved as a link to an entity. Add '= -1'."),
  NON_NULL_LINK(
      "%s is declared non-null, and a link is null while its target's scene is away. Make it"
          + " nullable (Kotlin: 'var door: Door? = null')."),
  NOT_A_PROPERTY(
      "%s is neither a getter nor a setter. Annotate a field, a 'T getName()' or a"
          + " 'void setName(T)'."),
  MISSING_ACCESSOR(
      "%s cannot be reached by generated code. Add %s, not private and with no checked exception,"
          + " or use a field that is not private (Kotlin: a 'var' with nothing private, and not of a"
          + " value class)."),
  FORMER_NAME(
      "%s has the former name \"%s\", which is not a field's name. Give the name as it stood in"
          + " the source."),
  FORMER_NAME_TAKEN(
      "%s has the former name \"%s\", but %s answers to that name too. Remove it from @Formerly."),
  DUPLICATE_NAME(
      "%s and %s both answer to the saved name \"%s\". Rename one, or mark one"
          + " @WeakClassReference."),
  HASH_COLLISION(
      "%s and %s have the same hash. Rename one; 'formerly' keeps a renamed field's saved links."),

  // Any annotated class
  HIDDEN_TYPE(
      "%s cannot be named by the code generated for %s. Make it, and each class around it, visible"
          + " in that package, with a name that Java allows."),
  INVALID_ID("%s has the id \"%s\". Use one or more letters, digits, '.', '_' and '-'."),
  DUPLICATE_ID("%s and %s both have the id \"%s\". Give the newer one another id."),
  UNRESOLVED_TYPE(
      "%s needs %s, which does not exist. Import it, or add the dependency or processor that"
          + " supplies it."),
  LATE_CLASS(
      "%s was generated after SceneLink wrote its entry. Have its processor generate it in an"
          + " earlier round, or compile it in a module of its own."),

  // Proxies
  NOT_A_PROXY(
      "%s must implement CrossSceneReferenceProxy with its four type arguments, and have no type"
          + " parameters of its own."),
  PROXY_CONSTRUCTOR(
      "%s cannot be created by generated code. Make it a top-level or static class, not abstract,"
          + " with a constructor that is not private, takes nothing and throws no checked"
          + " exception."),
  PROXY_WITH_LINKS("%s is a proxy, which keeps no state. Move its link fields to another class."),

  // Scene components
  COMPONENT_ID(
      "%s has no id. Give it one, as in @SceneComponent(\"door\"), or add @WeakClassReference to"
          + " save it under its class name."),
  COMPONENT_CONSTRUCTOR(
      "%s cannot be created when a scene loads. Make it a top-level or static class, not abstract,"
          + " generic or a record, with a constructor that is not private, takes nothing and throws"
          + " no checked exception (Kotlin: a class, not an object, with a default for each parameter)."),

  // Fields that hold values
  MISPLACED_FIELD(
      "%s is static or belongs to a record, and @%s is for a field that each object has and can"
          + " change. Move it into a class, without 'static'."),
  HIDDEN_ANNOTATION(
      "KSP hides @%s on the components of the record %s, since that declares its canonical"
          + " constructor. Move the constructor's code into a static method, or use a class."),
  OBJECT_AS_VALUE(
      "%s refers to a %s, which is a game object and no value. Make it a link, with"
          + " @CrossSceneReference. If it is meant as a value, use a concrete class that has no links"
          + " and no @Saved fields."),
  FIELD_TYPE(
      "%s holds a %s, which cannot be saved. Use primitives, strings, enums, arrays,"
          + " java.util.List or plain value classes, or %s."),
  VALUE_CONSTRUCTOR(
      "%s holds a %s, which cannot be created when a scene loads. Give that class a visible"
          + " constructor that takes nothing, or %s."),
  FINAL_FIELD(
      "%s is final, so it cannot be given its value. Remove 'final' (Kotlin: use 'var'), or %s."),
  SHARED_VALUE(
      "%s is final and starts as a shared constant, which loading would overwrite. Start it with a"
          + " copy, remove 'final' (Kotlin: use 'var'), or %s."),
  UNREACHABLE_FIELD(
      "%s cannot be reached by generated code. Remove 'private', add a visible getter and setter,"
          + " or %s."),
  FIELD_NAME("%s would be saved under the same name as %s. Rename it."),
  PLATFORM_SUPERCLASS(
      "%s extends %s, whose fields cannot be saved. Hold the data in fields of its own instead."),

  // Level types and properties
  LEVEL_TYPE_CONSTRUCTOR(
      "%s cannot be spawned by generated code. Make it a top-level or static class, not abstract,"
          + " with a constructor that is not private, takes nothing or a LevelObject, and throws no"
          + " checked exception."),
  DUPLICATE_TYPE(
      "%s and %s are both the level type \"%s\", ignoring case. Give one another name, as in"
          + " @LevelType(\"Gate\")."),
  PROPERTY_TYPE(
      "%s has the type %s, which no editor can give it. Use no char and no list of lists;"
          + " 'file' is for a String, and 'color' for an int or a String."),
  PROPERTY_NAME(
      "%s and %s both take the editor's property \"%s\", ignoring case. Give one another name, as in"
          + " @LevelProperty(\"other\")."),
  PROPERTY_CYCLE(
      "%s holds a %s inside another, and no editor has classes that hold themselves. Make it"
          + " transient, or link objects instead."),
  UNKNOWN_DEFAULT(
      "The initial value of %s cannot be shown in an editor, since %s. Start it with a literal, or"
          + " state it, as in @LevelProperty(defaultValue = \"3\")."),
  DEFAULT_VALUE(
      "%s cannot have the defaultValue \"%s\", since %s. Write it as a designer would: 3, true,"
          + " IRON, #ff8800, or 1, 2 for a point or a list."),

  // The build
  MISSING_RUNTIME(
      "Generated code needs dev.scenelink:scenelink-runtime. Add it as a dependency, and in a"
          + " module add 'requires dev.scenelink.runtime;'."),
  ENTRY_NAME("-Ascenelink.entry=%s %s. Name a class that does not exist, such as com.game.Links."),
  ENTRY_NAME_TAKEN(
      Diagnostic.Kind.NOTE,
      "The entry %s was generated for other code on the class path, so this one is %s. To choose"
          + " its name, give this compilation its own -Ascenelink.entry."),
  UNNAMED_PACKAGE(
      "%s is in the unnamed package, which the entry %s cannot see. Move it into a package."),
  MISSING_PROVIDES(
      "Module %s does not provide its links. Add to module-info.java: 'provides"
          + " dev.scenelink.runtime.generated.LinkEntry with %s;'. -Ascenelink.entry chooses that"
          + " name."),
  CANNOT_WRITE("%s could not be written: %s. Do a clean build.");

  private final Diagnostic.Kind kind;
  private final String template;

  Problem(String template) {
    this(Diagnostic.Kind.ERROR, template);
  }

  Problem(Diagnostic.Kind kind, String template) {
    this.kind = kind;
    this.template = template;
  }

  /** What users search for: {@code SceneLinkStaticLink} for {@link #STATIC_LINK}. */
  public String tag() {
    StringBuilder tag = new StringBuilder("SceneLink");
    for (String word : name().split("_", -1)) {
      tag.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
    }
    return tag.toString();
  }

  Diagnostic.Kind kind() {
    return kind;
  }

  /** The tag and the text, which the arguments fill. */
  public String message(Object... arguments) {
    return "[" + tag() + "] " + template.formatted(arguments);
  }
}
