/**
 * Reads and writes Unity's text format: where documents begin, and where IDs and references stand
 * in them. It is the only reader of that framing, and the module {@code scenes} uses it too.
 *
 * <p>This package is not API. It may use {@code arrays}.
 */
package dev.scenelink.canonicalizer.internal.text;
