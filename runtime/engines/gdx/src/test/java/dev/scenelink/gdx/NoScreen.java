package dev.scenelink.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.function.Function;

/** As much of libGDX's back end as maps need. */
final class NoScreen {
  /** The width and height of every texture. */
  static final int TEXTURE_SIZE = 64;

  private NoScreen() {}

  static void start() {
    Gdx.app = standIn(Application.class, Map.of());
    Gdx.graphics = standIn(Graphics.class, Map.of());
    Gdx.gl = standIn(GL20.class, Map.of());
  }

  static Texture texture() {
    return new Texture(
        standIn(
            TextureData.class,
            Map.of(
                "getType", any -> TextureData.TextureDataType.Custom,
                "getWidth", any -> TEXTURE_SIZE,
                "getHeight", any -> TEXTURE_SIZE)));
  }

  /** Methods with no answer return null, 0 or false. */
  static <T> T standIn(Class<T> type, Map<String, Function<Object[], Object>> answers) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              Class<?> result = method.getReturnType();
              if (answers.containsKey(method.getName())) {
                return answers.get(method.getName()).apply(arguments);
              }
              return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
            }));
  }
}
