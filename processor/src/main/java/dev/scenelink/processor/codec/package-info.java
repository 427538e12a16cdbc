/**
 * Generates the codecs by which scene files read and write {@code @SceneComponent} classes. {@link
 * dev.scenelink.processor.codec.ComponentReader} is public only for the processor.
 */
package dev.scenelink.processor.codec;
