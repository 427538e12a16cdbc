/**
 * Games that use what the manual of release 1.0.0 shows and nothing else, and tests of what that
 * release stored. Stored files name these classes and their fields, so do not move or rename them.
 */
package dev.scenelink.releases.v100;
