package dev.scenelink.processor.internal.rules;

import dev.scenelink.processor.internal.declared.Declaration;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Shows problems to the user, and remembers whether any was an error. */
public final class Reporter {
  /** The compiler's way to show a message. */
  public interface Display {
    /** Shows the message, on the line of the place if there is one. */
    void show(Diagnostic.Kind kind, String message, @Nullable Declaration place);
  }

  private final Display display;
  private boolean failed;

  /** Reports through the display. */
  public Reporter(Display display) {
    this.display = display;
  }

  /** Reports a problem on a declaration's line. The arguments fill the problem's message. */
  public void report(Problem problem, @Nullable Declaration place, Object... arguments) {
    failed |= problem.kind() == Diagnostic.Kind.ERROR;
    display.show(problem.kind(), problem.message(arguments), place);
  }

  /** Reports a problem of the build itself, which has no line. */
  public void reportOnBuild(Problem problem, Object... arguments) {
    report(problem, null, arguments);
  }

  /** Whether an error has been reported. */
  public boolean failed() {
    return failed;
  }
}
