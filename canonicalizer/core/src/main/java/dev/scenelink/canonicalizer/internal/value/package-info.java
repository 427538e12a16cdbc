/**
 * The fields of one document as a tree that remembers where each entry stands in the text, so that
 * whatever is not edited is written back with the bytes that it had.
 *
 * <p>This package is not API. It may use {@code arrays} and {@code text}.
 */
package dev.scenelink.canonicalizer.internal.value;
