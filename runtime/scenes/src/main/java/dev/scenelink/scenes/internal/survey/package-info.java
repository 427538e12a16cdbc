/**
 * What a check reads every format into, and the rules for links that name their target by ID. It
 * knows no format and uses only the runtime. {@code scenelink-check} builds on it too.
 */
package dev.scenelink.scenes.internal.survey;
