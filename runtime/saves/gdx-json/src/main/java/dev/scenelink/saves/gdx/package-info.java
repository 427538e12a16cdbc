/** Link fields in save games that libGDX's Json writes. */
package dev.scenelink.saves.gdx;
