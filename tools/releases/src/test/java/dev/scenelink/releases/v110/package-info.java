/**
 * Games that use what the manual of release 1.1.0 adds to that of 1.0.0, and tests of what that
 * release stored. Stored files name these classes and their fields, so do not move or rename them.
 */
package dev.scenelink.releases.v110;
