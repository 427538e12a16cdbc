/** Link fields in save games that Kryo writes. */
package dev.scenelink.saves.kryo;
