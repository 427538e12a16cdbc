package dev.scenelink.runtime;

/** SceneLink refused a request. The message names the thing, the place and the fix. */
public final class LinkException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** For adapters and generated code. */
  public LinkException(String message) {
    super(message);
  }

  /** For adapters and generated code. */
  public LinkException(String message, Throwable cause) {
    super(message, cause);
  }
}
