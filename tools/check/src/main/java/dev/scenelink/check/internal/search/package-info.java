/**
 * Finds the files to check, and leaves out copies: build output, backups and exports. It reads no
 * scene, and uses no other package of this module.
 */
package dev.scenelink.check.internal.search;
