/** A castle in three scenes, with links both ways. */
package dev.scenelink.samples.demo;
