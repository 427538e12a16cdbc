package dev.scenelink.processor.internal.rules;

import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.CodecFile;
import java.util.ArrayList;
import java.util.List;

/** Checks a class marked {@code @SceneComponent}, and plans its codec. */
final class ComponentRules {
  private final Reporter reporter;
  private final AccessorFinder accessors;

  ComponentRules(Reporter reporter, AccessorFinder accessors) {
    this.reporter = reporter;
    this.accessors = accessors;
  }

  ClassPlan plan(DeclaredClass type) {
    List<CodecFile> helpers = new ArrayList<>();
    ClassName name = ClassPlan.beside(type.className(), "_SceneCodec");
    CodecFile codec =
        new CodecPlanner(reporter, accessors, Purpose.SCENE, type, name, helpers).planComponent();
    Reach reach = new Reach(type);
    reach.checkNameable(type.asType(), type, reporter);
    if (!reach.canCreate(type)
        || type.kind() == DeclaredClass.Kind.RECORD
        || !type.typeParameters().isEmpty()) {
      reporter.report(Problem.COMPONENT_CONSTRUCTOR, type, type);
    }
    return new ClassPlan.Component(type.className(), idOf(type), codec, helpers);
  }

  private String idOf(DeclaredClass type) {
    String id = String.join("", type.valuesOf(SceneComponent.class, "value"));
    if (!id.isEmpty()) {
      SavedNames.checkId(id, type, reporter);
      return id;
    }
    if (!type.has(WeakClassReference.class)) {
      reporter.report(Problem.COMPONENT_ID, type, type);
    }
    return type.className().reflectionName();
  }
}
