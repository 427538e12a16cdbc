/** A small libGDX game whose world is drawn in Tiled and LDtk. */
@NullMarked
package dev.scenelink.samples.gdx;

import org.jspecify.annotations.NullMarked;
