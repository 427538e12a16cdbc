/**
 * What every scene format needs from files. {@link dev.scenelink.io.AtomicFiles} replaces one file,
 * and {@link dev.scenelink.io.StagedFiles} replaces the files of a save together. This package uses
 * only the JDK.
 */
package dev.scenelink.io;
