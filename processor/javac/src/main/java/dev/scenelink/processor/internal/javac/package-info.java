/**
 * The reader for javac, ecj and kapt, and the only package that knows their elements. It translates
 * them and decides nothing. It uses {@code declared}, {@code rounds}, and the types that those
 * mention.
 */
package dev.scenelink.processor.internal.javac;
