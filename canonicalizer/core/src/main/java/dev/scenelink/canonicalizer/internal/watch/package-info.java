/**
 * Notices files as they are written, and canonicalizes each once its writer has finished.
 *
 * <p>This package is not API. It may use {@code project}, {@code git}, {@code files} and {@code
 * text}.
 */
package dev.scenelink.canonicalizer.internal.watch;
