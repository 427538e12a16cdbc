package dev.scenelink.processor.internal.rules;

import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.Saved;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.model.ClassPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Checks the {@code @Saved} fields that a class declares, and plans the class that reaches them.
 */
record StateRules(Reporter reporter, AccessorFinder accessors) {
  static final MarkedFields FIELDS = new MarkedFields(Saved.class);

  Optional<ClassPlan> plan(DeclaredClass type) {
    List<SavedMember> own = FIELDS.in(type);
    if (own.isEmpty() || !FIELDS.checkPlaces(type, reporter)) {
      return Optional.empty();
    }
    new Reach(type).checkNameable(type.asType(), type, reporter);
    SavedKeys keys = new SavedKeys(FIELDS.withInherited(type), /* inComponent= */ false, reporter);
    ClassName name = ClassPlan.beside(type.className(), "_SceneState");
    CodecPlanner planner =
        new CodecPlanner(reporter, accessors, Purpose.PROGRESS, type, name, new ArrayList<>());
    return Optional.of(
        new ClassPlan.State(type.className(), planner.planOwn(own, keys::of), planner.helpers()));
  }
}
