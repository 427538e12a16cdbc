package dev.scenelink.ksp;

import static java.util.Objects.requireNonNull;

import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSPropertyAccessor;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Origin;
import java.util.List;
import java.util.Objects;
import kotlin.sequences.Sequence;
import kotlin.sequences.SequencesKt;

/** Small questions about KSP's symbols. */
final class Symbols {
  private Symbols() {}

  static <T> List<T> list(Sequence<T> sequence) {
    return SequencesKt.toList(sequence);
  }

  /** The qualified name, or the simple one of a declaration that has none. */
  static String nameOf(KSDeclaration declaration) {
    return Objects.requireNonNullElse(declaration.getQualifiedName(), declaration.getSimpleName())
        .asString();
  }

  static String nameOf(KSValueParameter parameter) {
    return parameter.getName() == null ? "" : parameter.getName().asString();
  }

  /** The node if it is a declaration, or else the one that it is an accessor or parameter of. */
  static KSDeclaration declarationAround(KSNode node) {
    if (node instanceof KSPropertyAccessor accessor) {
      return accessor.getReceiver();
    }
    return node instanceof KSDeclaration declaration
        ? declaration
        : declarationAround(requireNonNull(node.getParent()));
  }

  static boolean isJava(KSNode node) {
    return node.getOrigin() == Origin.JAVA || node.getOrigin() == Origin.JAVA_LIB;
  }
}
