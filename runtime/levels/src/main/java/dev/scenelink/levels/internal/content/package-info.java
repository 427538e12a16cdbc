/** The classes behind the model's interfaces, which every format's reader fills in. */
package dev.scenelink.levels.internal.content;
