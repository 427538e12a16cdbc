/**
 * Turns values into YAML text and back. It knows nothing of scenes or files, and uses no other
 * internal package.
 */
package dev.scenelink.scenes.internal.yaml;
