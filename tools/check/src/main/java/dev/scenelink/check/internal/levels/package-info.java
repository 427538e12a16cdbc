/**
 * Reads LDtk, Tiled and glTF with the code that a game uses, and follows their links. It may use
 * the model and the search.
 */
package dev.scenelink.check.internal.levels;
