/**
 * Renames a level or a Tiled object, with all that names it. It plans on copies in memory, reads
 * those as a game would, and only then writes. It may use the search, the classes and the levels.
 */
package dev.scenelink.check.internal.rename;
