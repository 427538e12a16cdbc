package dev.scenelink.samples.jme3;

import com.jme3.app.Application;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.math.Vector3f;
import java.util.HashMap;
import java.util.Map;

/** Gives the keys to the player. */
final class Keyboard extends AbstractAppState {
  private final Player player;
  private final Map<String, Vector3f> held = new HashMap<>();

  Keyboard(Player player) {
    this.player = player;
  }

  @Override
  public void initialize(AppStateManager states, Application app) {
    super.initialize(states, app);
    InputManager input = app.getInputManager();
    walk(input, "north", Vector3f.UNIT_Z.negate(), KeyInput.KEY_W, KeyInput.KEY_UP);
    walk(input, "west", Vector3f.UNIT_X.negate(), KeyInput.KEY_A, KeyInput.KEY_LEFT);
    walk(input, "south", Vector3f.UNIT_Z, KeyInput.KEY_S, KeyInput.KEY_DOWN);
    walk(input, "east", Vector3f.UNIT_X, KeyInput.KEY_D, KeyInput.KEY_RIGHT);
    input.addMapping("pull", new KeyTrigger(KeyInput.KEY_E), new KeyTrigger(KeyInput.KEY_SPACE));
    ActionListener pull =
        (name, pressed, tpf) -> {
          if (pressed) {
            player.pull();
          }
        };
    input.addListener(pull, "pull");
  }

  @Override
  public void update(float tpf) {
    player.walk(held.values().stream().reduce(Vector3f.ZERO, Vector3f::add), tpf);
  }

  private void walk(InputManager input, String action, Vector3f direction, int key, int arrow) {
    input.addMapping(action, new KeyTrigger(key), new KeyTrigger(arrow));
    ActionListener hold =
        (name, pressed, tpf) -> held.put(name, pressed ? direction : Vector3f.ZERO);
    input.addListener(hold, action);
  }
}
