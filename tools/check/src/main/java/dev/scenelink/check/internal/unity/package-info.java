/**
 * Checks the structure of Unity's scenes and prefabs, and their references into prefabs. It may use
 * the model, the search and the canonicalizer's scanner.
 */
package dev.scenelink.check.internal.unity;
