package dev.scenelink.processor.internal.declared;

/** A class needs something that does not exist yet, and that another processor may generate. */
public final class MissingTypeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  MissingTypeException(String missing) {
    super(missing);
  }

  /** The exception for an annotation whose value cannot be worked out yet. */
  public static MissingTypeException inAnnotation() {
    return new MissingTypeException("a constant in its annotations");
  }
}
