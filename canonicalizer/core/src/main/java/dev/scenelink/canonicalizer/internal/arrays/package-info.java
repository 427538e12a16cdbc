/**
 * Sorting and maps for primitives, which box nothing.
 *
 * <p>This package is not API. It uses no other package.
 */
package dev.scenelink.canonicalizer.internal.arrays;
