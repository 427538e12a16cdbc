/**
 * Finds which document of one version of a file is which of another, by content and place, and
 * gives a regenerated file its earlier IDs back.
 *
 * <p>This package is not API. It may use {@code arrays}, {@code text}, {@code ids}, {@code value}
 * and {@code objects}.
 */
package dev.scenelink.canonicalizer.internal.match;
