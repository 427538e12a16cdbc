/** Reads the nodes of glTF and GLB files. */
package dev.scenelink.levels.internal.gltf;
