package dev.scenelink.processor.internal.rules;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.CodecFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Checks the level properties that a class declares, and plans the class that fills them. */
record PropertyRules(Reporter reporter, AccessorFinder accessors, DefaultValues defaults) {
  Optional<ClassPlan> plan(DeclaredClass type) {
    List<SavedMember> own = DeclaredProperty.FIELDS.in(type);
    if (own.isEmpty() || !DeclaredProperty.FIELDS.checkPlaces(type, reporter)) {
      return Optional.empty();
    }
    new Reach(type).checkNameable(type.asType(), type, reporter);
    ClassName name = ClassPlan.beside(type.className(), "_SceneProperties");
    CodecPlanner planner =
        new CodecPlanner(reporter, accessors, Purpose.LEVEL, type, name, new ArrayList<>());
    CodecFile fields = planner.planOwn(own, DeclaredProperty::namesOf);
    checkNames(type);
    own.forEach(saved -> DeclaredProperty.of(saved).ifPresent(this::checkStatedDefault));
    return Optional.of(new ClassPlan.Properties(type.className(), fields, planner.helpers()));
  }

  /** A designer's one value must not go to two fields. Links take the editor's properties too. */
  private void checkNames(DeclaredClass type) {
    Map<String, Object> taken = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (DeclaredLink link : DeclaredLink.withInherited(type)) {
      taken.put(link.name(), link);
      link.formerNames().forEach(name -> taken.put(name, link));
    }
    for (SavedMember saved : DeclaredProperty.FIELDS.withInherited(type)) {
      for (String name : DeclaredProperty.namesOf(saved)) {
        Object other = taken.putIfAbsent(name, saved);
        if (other != null && !other.equals(saved) && saved.declarer().equals(type)) {
          reporter.report(Problem.PROPERTY_NAME, saved.place(), saved, other, name);
        }
      }
    }
  }

  private void checkStatedDefault(DeclaredProperty property) {
    Optional<String> text = property.defaultText();
    try {
      if (text.isPresent()) {
        defaults.stated(property, text.get());
      }
    } catch (DefaultValues.Unclear e) {
      reporter.report(
          Problem.DEFAULT_VALUE, property.saved().place(), property.saved(), text.get(), e.why);
    }
  }
}
