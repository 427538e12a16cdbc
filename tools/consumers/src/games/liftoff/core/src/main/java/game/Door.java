package game;

import dev.scenelink.annotations.SceneComponent;

@SceneComponent("door")
public class Door {}
