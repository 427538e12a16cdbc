/** Reads LDtk projects. */
package dev.scenelink.levels.internal.ldtk;
