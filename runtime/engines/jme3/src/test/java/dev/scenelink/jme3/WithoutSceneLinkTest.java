package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import org.junit.jupiter.api.Test;

/** The faults that the adapter is there to mend, on the engine's own calls. */
class WithoutSceneLinkTest {
  private final Node hub = new Node("hub");
  private final Node dungeon = new Node("dungeon");
  private final DoorControl gate = App.add(dungeon, "Gate", new DoorControl());

  @Test
  void aSavedLeverComesBackWithAPrivateCopyOfTheDoor() {
    App.add(hub, "Lever", new LeverControl()).door = gate;

    Node loaded = BinaryExporter.saveAndLoad(null, hub);

    Spatial reached = HubAndDungeon.leverOf(loaded).door.getSpatial();
    assertThat(reached.getName()).isEqualTo("Gate");
    assertThat(reached).isNotSameInstanceAs(gate.getSpatial());
    assertThat(reached.getParent()).isNull();
  }

  @Test
  void cloningAControlClonesTheWholeSceneThatItPointsInto() {
    App.addNode(dungeon, "Treasure");
    MotionEvent event = new MotionEvent();
    hub.addControl(event);
    event.setSpatial(gate.getSpatial());

    Node reached = hub.clone().getControl(MotionEvent.class).getSpatial().getParent();

    assertThat(reached).isNotSameInstanceAs(dungeon);
    assertThat(reached.getChild("Treasure")).isNotNull();
  }
}
