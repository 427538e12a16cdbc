/** Link fields in save games that Kryo writes. */
@NullMarked
package dev.scenelink.saves.kryo;

import org.jspecify.annotations.NullMarked;
