/**
 * Chooses the canonical IDs of one scanned file. A file passes through {@code Structure}, {@code
 * DocumentKeys} and {@code CanonicalIds}, where a document is an index into arrays of primitives.
 *
 * <p>This package is not API. It may use {@code text} and {@code arrays}.
 */
package dev.scenelink.canonicalizer.internal.ids;
