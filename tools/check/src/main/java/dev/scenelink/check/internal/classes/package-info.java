/** What the processor's descriptions say of the game's classes. It uses no other package here. */
package dev.scenelink.check.internal.classes;
