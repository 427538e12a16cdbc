package dev.scenelink.processor.internal.javac;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads how a field starts, which only javac's own syntax trees tell. */
final class Initializers {
  private Initializers() {}

  /** The fields that the source shows to start as something other than -1. */
  static Set<String> otherThanMinusOne(ProcessingEnvironment javac, TypeElement holder) {
    ClassTree source = Trees.instance(javac).getTree(holder);
    if (source == null) {
      return Set.of();
    }
    Set<String> fields = new HashSet<>();
    for (Tree member : source.getMembers()) {
      if (member instanceof VariableTree field && isOtherThanMinusOne(field.getInitializer())) {
        fields.add(field.getName().toString());
      }
    }
    Set<String> assigned = new HashSet<>();
    new ConstructorAssignments().scan(source, assigned);
    fields.removeAll(assigned);
    return fields;
  }

  private static boolean isOtherThanMinusOne(@Nullable ExpressionTree start) {
    return start == null
        || (start instanceof LiteralTree literal && !Objects.equals(literal.getValue(), -1));
  }

  /** Collects the names that a class assigns outside its ordinary methods. */
  private static final class ConstructorAssignments extends TreeScanner<Void, Set<String>> {
    @Override
    public Void visitMethod(MethodTree method, Set<String> names) {
      return method.getName().contentEquals("<init>") ? super.visitMethod(method, names) : null;
    }

    @Override
    public Void visitAssignment(AssignmentTree assignment, Set<String> names) {
      names.add(assignment.getVariable().toString().replaceFirst("^this\\.", ""));
      return super.visitAssignment(assignment, names);
    }
  }
}
