package dev.scenelink.scenes.internal.survey;

import org.jspecify.annotations.Nullable;

/**
 * A link, and where it turned out to lead.
 *
 * @param to the scene that it leads into, or null if that is missing
 * @param target null if the link is broken, or leads to a scene as a whole
 * @param broken why the link is broken, or null if it works
 */
public record Connection(
    Outline from,
    Outline.Link link,
    @Nullable Outline to,
    Outline.@Nullable Item target,
    @Nullable Cause broken) {}
