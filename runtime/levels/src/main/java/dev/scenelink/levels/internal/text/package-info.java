/** Opens files within the limits, and turns JSON and XML into small trees that know their lines. */
package dev.scenelink.levels.internal.text;
