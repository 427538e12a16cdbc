/**
 * Finds, reads and replaces files, and knows how Unity lays out a project.
 *
 * <p>This package is not API. It may use {@code text}.
 */
package dev.scenelink.canonicalizer.internal.files;
