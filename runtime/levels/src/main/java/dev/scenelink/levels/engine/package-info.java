/** What an adapter implements to put levels into its engine. It uses only the model. */
package dev.scenelink.levels.engine;
