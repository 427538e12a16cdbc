/** Projects in which each level is a file, Tiled's or glTF, and links are typed as text. */
package dev.scenelink.levels.internal.folder;
