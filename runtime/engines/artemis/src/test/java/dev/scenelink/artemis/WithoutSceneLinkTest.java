package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;

import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.utils.JsonReader;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.IntLever;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

/** The faults that the adapter is for. Nothing here calls SceneLink. */
final class WithoutSceneLinkTest {
  private final World editor = new World();
  private final int door = editor.create();
  private final int lever = editor.create();
  private final World game = new World();

  @Test
  void anEntityIdFieldPullsItsTargetIntoTheFileSoTheGameHasTwoDoors() {
    editor.edit(door).create(Door.class);
    editor.edit(lever).create(IntLever.class).plain = door;

    int realDoor = load(save(door)).get(0);
    IntBag hub = load(save(lever));

    int reached = game.getMapper(IntLever.class).get(hub.get(1)).plain;
    assertThat(game.getMapper(Door.class).has(reached)).isTrue();
    assertThat(reached).isNotEqualTo(realDoor);
  }

  @Test
  void aBareIntLeadsToWhateverHasThatNumberNow() {
    editor.edit(door).create(Door.class);
    editor.edit(lever).create(IntLever.class).door = door;

    int loadedLever = load(save(lever)).get(0);
    load(save(door));

    assertThat(game.getMapper(IntLever.class).get(loadedLever).door).isEqualTo(loadedLever);
  }

  private String save(int entity) {
    IntBag entities = new IntBag();
    entities.add(entity);
    StringWriter text = new StringWriter();
    new JsonArtemisSerializer(editor).save(text, new SaveFileFormat(entities));
    return text.toString();
  }

  private IntBag load(String text) {
    return new JsonArtemisSerializer(game)
        .load(new JsonReader().parse(text), SaveFileFormat.class)
        .entities;
  }
}
