/**
 * Reads the versions of files that Git has.
 *
 * <p>This package is not API. It may use {@code files} and {@code text}.
 */
package dev.scenelink.canonicalizer.internal.git;
