package dev.scenelink.runtime.internal.state;

/** A text is damaged, or is not of its field's type. The message is a clause that says why. */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Misfit(String why) {
    super(why);
  }
}
