/**
 * The annotations that SceneLink's processor reads. They are kept in class files, which incremental
 * builds need, and are never read at run time.
 */
package dev.scenelink.annotations;
