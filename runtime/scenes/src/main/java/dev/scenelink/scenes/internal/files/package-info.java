/** Finds the files of scenes that are not loaded. */
package dev.scenelink.scenes.internal.files;
