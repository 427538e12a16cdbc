/**
 * Reads the initial values of fields, which no processor API shows: from the text of a Java or
 * Kotlin source, or from a class file. It uses only {@code declared}.
 */
package dev.scenelink.processor.internal.initial;
