module dev.scenelink.runtime {
  requires transitive dev.scenelink.annotations;

  exports dev.scenelink.runtime;
  exports dev.scenelink.runtime.generated;

  uses dev.scenelink.runtime.generated.LinkEntry;
}
