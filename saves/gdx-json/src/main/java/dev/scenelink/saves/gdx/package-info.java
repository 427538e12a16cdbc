/** Link fields in save games that libGDX's Json writes. */
@NullMarked
package dev.scenelink.saves.gdx;

import org.jspecify.annotations.NullMarked;
