module game {
  requires dev.scenelink.consumers;
  requires dev.scenelink.runtime;

  provides dev.scenelink.runtime.generated.LinkEntry with
      game.Links;
}
