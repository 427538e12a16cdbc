package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.TypeName;

/**
 * A setter that generated code calls.
 *
 * @param parameter the type that the argument must have, so that no overload is chosen instead
 */
public record Setter(String name, TypeName parameter) {}
