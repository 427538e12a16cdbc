package dev.scenelink.processor.internal.rules;

import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Checks the ids and names that annotations give, since scene files will hold them. */
final class SavedNames {
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{Nd}._-]+");

  private SavedNames() {}

  static void checkId(String id, DeclaredClass owner, Reporter reporter) {
    if (!ID.matcher(id).matches()) {
      reporter.report(Problem.INVALID_ID, owner, owner, id);
    }
  }

  static void checkFormerName(
      String name, DeclaredMember member, Declaration place, Reporter reporter) {
    if (!SourceVersion.isIdentifier(name)) {
      reporter.report(Problem.FORMER_NAME, place, member, name);
    }
  }
}
