/**
 * What every scene format needs from files and threads. {@link dev.scenelink.io.AtomicFiles}
 * replaces one file, {@link dev.scenelink.io.StagedFiles} replaces the files of a save together,
 * and {@link dev.scenelink.io.BackgroundLoader} reads scenes on other threads. This package uses
 * only the JDK, except that the loader uses the runtime too.
 */
package dev.scenelink.io;
