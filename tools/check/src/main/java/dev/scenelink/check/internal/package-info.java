/** Hands each file to the reader of its format. It may use every other internal package. */
package dev.scenelink.check.internal;
