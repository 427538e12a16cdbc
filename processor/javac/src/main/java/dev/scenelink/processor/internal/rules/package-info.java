/**
 * Checks what the user declared, reports every problem, and makes the plans. All that decides
 * whether a class is accepted is here, so javac and KSP agree. Start at {@link
 * dev.scenelink.processor.internal.rules.Rules}. This package uses {@code declared} and {@code
 * model}.
 */
package dev.scenelink.processor.internal.rules;
