/** The rules that levels keep in every engine, and the model-based test of them. */
@NullMarked
package dev.scenelink.contract.levels;

import org.jspecify.annotations.NullMarked;
