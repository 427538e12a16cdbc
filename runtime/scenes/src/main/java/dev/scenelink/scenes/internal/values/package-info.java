/**
 * Moves the fields of components to and from YAML values through the generated codecs, for files
 * and for copies. It may use {@code yaml} and {@code graph}.
 */
package dev.scenelink.scenes.internal.values;
