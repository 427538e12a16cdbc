/** The check that the games under {@code src/it} share. It is not published. */
package dev.scenelink.consumers;
