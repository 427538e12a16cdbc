/** What has to be done another way in a browser. It uses no other package. */
package dev.scenelink.levels.internal.platform;
