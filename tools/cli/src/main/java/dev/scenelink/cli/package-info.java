/**
 * The {@code scenelink} command. Each subcommand reads its arguments, makes one call to a library,
 * and prints the result.
 */
package dev.scenelink.cli;
