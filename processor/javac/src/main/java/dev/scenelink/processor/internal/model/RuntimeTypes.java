package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;

/** The library's types that generated code uses. The processor knows them only by name. */
public final class RuntimeTypes {
  private static final String GENERATED = "dev.scenelink.runtime.generated";

  public static final ClassName CATALOG = ClassName.get(GENERATED, "Catalog");
  public static final ClassName ERRORS = ClassName.get(GENERATED, "Errors");
  public static final ClassName LINK_ENTRY = ClassName.get(GENERATED, "LinkEntry");
  public static final ClassName LINK_FIELD = ClassName.get(GENERATED, "LinkField");
  public static final ClassName LINK = ClassName.get("dev.scenelink.runtime", "Link");
  public static final ClassName PROXY =
      ClassName.get("dev.scenelink.runtime", "CrossSceneReferenceProxy");

  public static final ClassName CLASS_CODEC = ClassName.get(GENERATED, "ClassCodec");
  public static final ClassName COMPONENT_CODEC = ClassName.get(GENERATED, "ComponentCodec");
  public static final ClassName ENUM_VALUES = ClassName.get(GENERATED, "EnumValues");
  public static final ClassName FIELD_READER = ClassName.get(GENERATED, "FieldReader");
  public static final ClassName FIELD_WRITER = ClassName.get(GENERATED, "FieldWriter");
  public static final ClassName VALUE_TYPE = ClassName.get(GENERATED, "ValueType");
  public static final ClassName SAVED_FIELDS = ClassName.get(GENERATED, "SavedFields");
  public static final ClassName LEVEL_FIELDS = ClassName.get(GENERATED, "LevelFields");
  public static final ClassName LEVEL_FACTORY = ClassName.get(GENERATED, "LevelFactory");
  public static final ClassName LEVEL_OBJECT =
      ClassName.get("dev.scenelink.levels.model", "LevelObject");

  private RuntimeTypes() {}
}
