/**
 * Turns plans into Java source. Start at {@link dev.scenelink.processor.internal.write.SourceFile}.
 * This package uses only {@code model}, so it never sees a compiler's elements.
 */
package dev.scenelink.processor.internal.write;
