module dev.scenelink.annotations {
  exports dev.scenelink.annotations;
}
