/**
 * The user's classes as Java code sees them, whichever compiler read them and whichever language
 * they are written in. The readers for javac and for KSP implement these types. This package uses
 * no other package of the processor.
 */
package dev.scenelink.processor.internal.declared;
