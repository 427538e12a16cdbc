/** Link fields in save games that Jackson writes. */
package dev.scenelink.saves.jackson;
