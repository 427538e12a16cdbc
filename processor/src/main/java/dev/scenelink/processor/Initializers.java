package dev.scenelink.processor;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;

/** Reads how a field starts, which only javac's own syntax trees tell. */
final class Initializers {
  private Initializers() {}

  /** Whether the source shows that an {@code int} field starts as something other than -1. */
  static boolean startsAsAnEntity(ProcessingEnvironment javac, Element field) {
    TreePath path = Trees.instance(javac).getPath(field);
    if (path == null || !(path.getLeaf() instanceof VariableTree variable)) {
      return false;
    }
    Set<String> assigned = new HashSet<>();
    new ConstructorAssignments().scan(path.getParentPath().getLeaf(), assigned);
    if (assigned.contains(variable.getName().toString())) {
      return false;
    }
    ExpressionTree start = variable.getInitializer();
    return start == null
        || (start instanceof LiteralTree literal && !literal.getValue().equals(-1));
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
