package dev.scenelink.runtime;

/** Is told of each problem as it arises. A scene that is merely not loaded is no such problem. */
public interface LinkProblemHandler {
  /** Called after the batch. What it throws reaches the code that started the batch. */
  void handle(LinkProblem problem);
}
