/**
 * The contract between the codecs that the processor generates for {@code @SceneComponent} classes
 * and the scene format. Games do not call or implement anything here.
 */
package dev.scenelink.scenes.generated;
