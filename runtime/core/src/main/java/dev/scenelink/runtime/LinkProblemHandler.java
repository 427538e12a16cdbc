package dev.scenelink.runtime;

/** Is told of each problem as it arises. A scene that is merely not loaded is no such problem. */
public interface LinkProblemHandler {
  /** Called after the batch. What it throws reaches the code that started the batch. */
  void handle(LinkProblem problem);

  /**
   * Called for a matter that is about no single link, such as a file that a save has set aside. It
   * prints the message to standard error unless it is overridden.
   */
  default void warn(String message) {
    System.err.println("SceneLink: " + message);
  }
}
