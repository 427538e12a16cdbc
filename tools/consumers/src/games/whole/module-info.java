module game {
  requires dev.scenelink.scenes;

  provides dev.scenelink.runtime.generated.LinkEntry with
      game.Links;
}
