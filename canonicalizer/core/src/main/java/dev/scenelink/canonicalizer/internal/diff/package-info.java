/**
 * Finds the changes between two versions of a file, and words them as a designer would.
 *
 * <p>This package is not API. It may use {@code arrays}, {@code text}, {@code ids}, {@code value},
 * {@code objects} and {@code match}.
 */
package dev.scenelink.canonicalizer.internal.diff;
