/**
 * The annotation processor, which builds find as a service. Nothing else in this module is API.
 *
 * <p>It is a pipeline of the packages under {@code internal}. A reader ({@code javac} here, and
 * another for KSP) shows the user's classes as {@code declared} ones. The {@code rules} check those
 * and make the plans in {@code model}, which {@code write} turns into source: a class beside each
 * annotated class, and one entry that reaches them all. {@code rounds} runs those steps.
 */
package dev.scenelink.processor;
