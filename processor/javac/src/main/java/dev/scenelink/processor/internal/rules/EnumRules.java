package dev.scenelink.processor.internal.rules;

import dev.scenelink.annotations.Formerly;
import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.model.SavedType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks the former names of an enum's constants. */
final class EnumRules {
  private EnumRules() {}

  /** Problems are shown on {@code place}, since the enum may have no source. */
  static SavedType.EnumOf plan(DeclaredClass type, Declaration place, Reporter reporter) {
    List<DeclaredMember> constants = type.members(DeclaredMember.Kind.ENUM_CONSTANT);
    Map<String, DeclaredMember> byName = new HashMap<>();
    constants.forEach(constant -> byName.put(constant.name(), constant));
    Map<String, String> renamed = new LinkedHashMap<>();
    for (DeclaredMember constant : constants) {
      for (String former : constant.valuesOf(Formerly.class, "value")) {
        SavedNames.checkFormerName(former, constant, place, reporter);
        DeclaredMember other = byName.putIfAbsent(former, constant);
        if (other == null) {
          renamed.put(former, constant.name());
        } else if (!other.equals(constant)) {
          reporter.report(Problem.FORMER_NAME_TAKEN, place, constant, former, other);
        }
      }
    }
    return new SavedType.EnumOf(type.className(), renamed);
  }
}
