/**
 * A file's documents as a designer knows them: objects with names, parents, components, overrides
 * and links, and the faults that such a structure can have.
 *
 * <p>This package is not API. It may use {@code arrays}, {@code text}, {@code ids} and {@code
 * value}.
 */
package dev.scenelink.canonicalizer.internal.objects;
