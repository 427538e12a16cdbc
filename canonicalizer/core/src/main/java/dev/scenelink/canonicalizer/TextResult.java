package dev.scenelink.canonicalizer;

/**
 * The outcome of {@link SceneCanonicalizer#tryCanonicalizeYaml}.
 *
 * <p>Only SceneLink makes these. Later releases may add components, so the constructor and record
 * patterns are not API.
 *
 * @param text the canonical text or, on failure, the input
 * @param error the cause of a failure and its fix, or empty on success
 * @param line the line at fault, counted from 1, or 0 if there is none
 */
public record TextResult(String text, String error, int line) {
  /** Returns whether {@link #text} is canonical. */
  public boolean succeeded() {
    return error.isEmpty();
  }
}
