package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;

/** The library's types that generated code uses. The processor knows them only by name. */
public final class RuntimeTypes {
  private static final String LINKS = "dev.scenelink.runtime.generated";
  private static final String SCENES = "dev.scenelink.scenes.generated";

  public static final ClassName CATALOG = ClassName.get(LINKS, "Catalog");
  public static final ClassName ERRORS = ClassName.get(LINKS, "Errors");
  public static final ClassName LINK_ENTRY = ClassName.get(LINKS, "LinkEntry");
  public static final ClassName LINK_FIELD = ClassName.get(LINKS, "LinkField");
  public static final ClassName LINK = ClassName.get("dev.scenelink.runtime", "Link");
  public static final ClassName PROXY =
      ClassName.get("dev.scenelink.runtime", "CrossSceneReferenceProxy");

  public static final ClassName CLASS_CODEC = ClassName.get(SCENES, "ClassCodec");
  public static final ClassName COMPONENT_CODEC = ClassName.get(SCENES, "ComponentCodec");
  public static final ClassName FIELD_READER = ClassName.get(SCENES, "FieldReader");
  public static final ClassName FIELD_WRITER = ClassName.get(SCENES, "FieldWriter");
  public static final ClassName VALUE_TYPE = ClassName.get(SCENES, "ValueType");

  private RuntimeTypes() {}
}
