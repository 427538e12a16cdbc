package dev.scenelink.ksp;

import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;

/**
 * Checks SceneLink's annotations in Kotlin and Java sources, and generates the code behind them.
 * The option {@code scenelink.entry} names the module's entry class.
 */
public final class SceneLinkSymbolProcessorProvider implements SymbolProcessorProvider {
  /** Called by KSP. */
  public SceneLinkSymbolProcessorProvider() {}

  @Override
  public SymbolProcessor create(SymbolProcessorEnvironment environment) {
    return new KspRounds(environment);
  }
}
