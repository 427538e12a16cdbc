/**
 * Gives scenes and prefabs in Unity's text format stable IDs and order. Start at {@link
 * dev.scenelink.canonicalizer.SceneCanonicalizer}.
 *
 * <p>One file passes through {@code Scanner}, {@code Structure}, {@code Keys}, {@code Ids} and
 * {@code Output}. Between them, a document is an index into arrays of primitives.
 */
package dev.scenelink.canonicalizer;
