/** The words that the runtime's text formats are made of. It uses no other internal package. */
package dev.scenelink.runtime.internal.text;
