/** Games that need no window. Each prints the same on a JVM as it does compiled by TeaVM. */
package dev.scenelink.platforms;
