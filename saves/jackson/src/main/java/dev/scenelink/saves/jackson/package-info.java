/** Link fields in save games that Jackson writes. */
@NullMarked
package dev.scenelink.saves.jackson;

import org.jspecify.annotations.NullMarked;
