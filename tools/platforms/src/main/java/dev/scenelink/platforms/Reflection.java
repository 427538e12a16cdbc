package dev.scenelink.platforms;

import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/**
 * Names the games' own classes that libGDX's Json reflects on, as gdx-teavm's {@code reflection}
 * does. None of SceneLink's is among them.
 */
public final class Reflection extends SimpleReflectionPolicy {
  @Override
  protected void setup() {
    for (String name :
        new String[] {
          "com.badlogic.gdx.math.Vector2",
          "dev.scenelink.samples.gdx.SaveGame",
          "dev.scenelink.platforms.AshleyGame$Save"
        }) {
      selectClass(name).reflectableMembers(member -> true);
    }
  }
}
