/**
 * The processor for KSP, which builds find as a service. It only translates KSP's symbols into the
 * declarations of {@code scenelink-processor}, whose rules and writers do the rest. So both
 * processors accept the same classes and generate the same Java.
 */
package dev.scenelink.ksp;
