package dev.scenelink.processor.pipeline;

import com.palantir.javapoet.ClassName;

/** The runtime's types that generated code uses. The processor knows them only by name. */
public final class RuntimeTypes {
  private static final String GENERATED = "dev.scenelink.runtime.generated";

  public static final ClassName CATALOG = ClassName.get(GENERATED, "Catalog");
  public static final ClassName ERRORS = ClassName.get(GENERATED, "Errors");
  public static final ClassName LINK_ENTRY = ClassName.get(GENERATED, "LinkEntry");
  public static final ClassName LINK_FIELD = ClassName.get(GENERATED, "LinkField");
  public static final ClassName PROXY =
      ClassName.get("dev.scenelink.runtime", "CrossSceneReferenceProxy");

  private RuntimeTypes() {}
}
