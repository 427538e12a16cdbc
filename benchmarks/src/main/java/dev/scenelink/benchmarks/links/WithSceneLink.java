package dev.scenelink.benchmarks.links;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.CrossSceneReferenceResolver;
import org.jspecify.annotations.Nullable;

final class WithSceneLink implements Contender {
  private final CrossSceneReferenceManager manager;
  private final ScenePair scenes;
  private @Nullable CrossSceneReferenceResolver resolver;
  private @Nullable CrossSceneReferenceLocator locator;

  WithSceneLink(CrossSceneReferenceManager manager, ScenePair scenes) {
    this.manager = manager;
    this.scenes = scenes;
  }

  @Override
  public void loadHolders() {
    resolver = scenes.newResolver();
    manager.register(resolver);
  }

  @Override
  public void loadTargets() {
    locator = scenes.newLocator();
    manager.register(locator);
  }

  @Override
  public void unloadHolders() {
    manager.unregister(requireNonNull(resolver));
    resolver = null;
  }

  @Override
  public void unloadTargets() {
    manager.unregister(requireNonNull(locator));
    locator = null;
  }
}
