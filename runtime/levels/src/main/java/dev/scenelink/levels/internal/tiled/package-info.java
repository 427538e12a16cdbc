/** Reads Tiled's maps, templates, tilesets, projects and worlds, in XML and in JSON. */
package dev.scenelink.levels.internal.tiled;
