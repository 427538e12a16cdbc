module dev.scenelink.check.core {
  requires dev.scenelink.runtime;

  exports dev.scenelink.check.internal.model to
      dev.scenelink.check,
      dev.scenelink.scenes;
}
