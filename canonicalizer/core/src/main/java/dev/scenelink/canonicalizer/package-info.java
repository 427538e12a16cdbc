/**
 * Gives scenes and prefabs in Unity's text format stable IDs and order. Start at {@link
 * dev.scenelink.canonicalizer.SceneCanonicalizer}.
 */
package dev.scenelink.canonicalizer;
