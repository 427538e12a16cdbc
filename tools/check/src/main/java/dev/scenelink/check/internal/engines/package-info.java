/**
 * Reads and mends the link records in the files of jMonkeyEngine and artemis-odb. It may use the
 * model and the search.
 */
package dev.scenelink.check.internal.engines;
