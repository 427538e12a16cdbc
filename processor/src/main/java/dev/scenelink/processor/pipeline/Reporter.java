package dev.scenelink.processor.pipeline;

import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/** Shows problems to the user, and remembers whether any was an error. */
public final class Reporter {
  private final Messager messager;
  private boolean failed;

  /** Reports through the compiler's messager. */
  public Reporter(Messager messager) {
    this.messager = messager;
  }

  /** Reports a problem on the element's line. The arguments fill the problem's message. */
  public void report(Problem problem, Element element, Object... arguments) {
    failed |= problem.kind() == Diagnostic.Kind.ERROR;
    messager.printMessage(problem.kind(), problem.message(arguments), element);
  }

  /** Reports a problem of the build itself, which has no line. */
  public void reportOnBuild(Problem problem, Object... arguments) {
    failed |= problem.kind() == Diagnostic.Kind.ERROR;
    messager.printMessage(problem.kind(), problem.message(arguments));
  }

  /** Whether an error has been reported. */
  public boolean failed() {
    return failed;
  }
}
