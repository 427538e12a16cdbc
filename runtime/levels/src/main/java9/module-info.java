module dev.scenelink.levels {
  requires transitive dev.scenelink.runtime;

  exports dev.scenelink.levels;
  exports dev.scenelink.levels.engine;
  exports dev.scenelink.levels.model;
  exports dev.scenelink.levels.internal.content to
      dev.scenelink.check,
      dev.scenelink.gdx;
  exports dev.scenelink.levels.internal.platform to
      dev.scenelink.gdx;
  exports dev.scenelink.levels.internal.text to
      dev.scenelink.check,
      dev.scenelink.gdx;
  exports dev.scenelink.levels.internal.typed to
      dev.scenelink.check;
  exports dev.scenelink.levels.internal.tiled to
      dev.scenelink.check;
}
