package dev.scenelink.samples.demo;

import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.samples.timeline.TimelinePlayer;

/** Gives the third party's player an id in scene files. Its links come from the proxy. */
@SceneComponent("cutscene")
public class Cutscene extends TimelinePlayer {}
