package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import com.jme3.scene.shape.Box;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RelocationTest extends HubAndDungeon {
  @Test
  void aCopyHasTheLinksOfItsOriginalWaitingOnesToo() throws IOException {
    lever.doors.add(gate);
    linkAndSave();
    LeverControl early = scenes.copy(lever.getSpatial(), hub).getControl(LeverControl.class);
    assertThat(early.door).isSameInstanceAs(gate);
    scenes.unload(dungeon);
    assertThat(early.door).isNull();
    LeverControl late = scenes.copy(lever.getSpatial(), hub).getControl(LeverControl.class);

    DoorControl reloaded = gateOf(app.load("dungeon"));

    for (LeverControl each : List.of(lever, early, late)) {
      assertThat(each.door).isSameInstanceAs(reloaded);
      assertThat(each.doors).containsExactly(reloaded);
    }
    assertThat(late.doors).isNotSameInstanceAs(lever.doors);
  }

  @Test
  void aCopyClonesNothingOutsideItEvenIfCloneFieldsAsks() {
    PointLight lamp = addLamp(dungeon);
    Node machine = App.addNode(hub, "Machine");
    App.add(machine, "Dimmer", new LightControl(lamp));
    App.add(machine, "Inner dimmer", new LightControl(addLamp(machine)));
    machine.setUserData("owner", hub);
    machine.setUserData("template", new Node("Spark"));

    Node copy = scenes.copy(machine, hub);

    assertThat(copy.getParent()).isSameInstanceAs(hub);
    assertThat(copy.getChild("Dimmer").getControl(LightControl.class).getLight())
        .isSameInstanceAs(lamp);
    assertThat(copy.getChild("Inner dimmer").getControl(LightControl.class).getLight())
        .isSameInstanceAs(copy.getLocalLightList().get(0));
    assertThat(copy.<Object>getUserData("owner")).isSameInstanceAs(hub);
    assertThat(copy.<Object>getUserData("template"))
        .isNotSameInstanceAs(machine.getUserData("template"));
  }

  @Test
  void aCopySharesMeshesAndHasItsOwnMaterials() {
    Geometry crate = new Geometry("Crate", new Box(1, 1, 1));
    crate.setMaterial(new Material(app.getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md"));
    hub.attachChild(crate);

    Geometry copy = scenes.copy(crate, dungeon);
    app.run(1);

    assertThat(copy.getMesh()).isSameInstanceAs(crate.getMesh());
    assertThat(copy.getMaterial()).isNotSameInstanceAs(crate.getMaterial());
  }

  @Test
  void referencesAmongTheOriginalsLeadToTheCopies() {
    lever.door = App.add((Node) lever.getSpatial(), "Hatch", new DoorControl());

    Node copy = scenes.copy((Node) lever.getSpatial(), dungeon);

    assertThat(copy.getControl(LeverControl.class).door.getSpatial())
        .isSameInstanceAs(copy.getChild("Hatch"));
  }

  @Test
  void neitherACopyNorAPlainCloneOfATargetTakesItsId() throws IOException {
    linkAndSave();
    scenes.copy(gate.getSpatial(), dungeon).setName("Copy");
    Spatial clone = gate.getSpatial().clone();
    clone.setName("Clone");
    dungeon.attachChildAt(clone, 0);

    scenes.unload(dungeon);
    scenes.load(dungeon);
    assertThat(lever.door).isSameInstanceAs(gate);

    saveAndRestart();
    assertThat(gateOf(app.load("dungeon"))).isSameInstanceAs(leverOf(app.load("hub")).door);
  }

  @Test
  void aPlainCloneOfAHolderIsLinkedByTheNextSave() throws IOException {
    AlarmControl alarm = App.add(hub, "Alarm", new AlarmControl());
    alarm.bell = gate.getSpatial();
    app.save(hub, dungeon);
    Spatial clone = alarm.getSpatial().clone();
    hub.attachChild(clone);

    app.save(hub);
    scenes.unload(dungeon);

    assertThat(app.load("dungeon").getChild("Gate"))
        .isSameInstanceAs(clone.getControl(AlarmControl.class).bell);
  }

  @Test
  void aMovedTargetTakesItsLinksAlong() throws IOException {
    AlarmControl alarm = App.add(hub, "Alarm", new AlarmControl());
    PointLight lamp = addLamp(gate.getSpatial());
    alarm.lamp = lamp;
    linkAndSave();
    Node cellar = scenes.create("cellar");

    scenes.move(gate.getSpatial(), cellar);
    scenes.unload(dungeon);
    assertThat(lever.door).isSameInstanceAs(gate);
    assertThat(alarm.lamp).isSameInstanceAs(lamp);

    scenes.unload(cellar);
    assertThat(app.links.missingScenes()).containsExactly("cellar");
    expectUnsavedIds(2);
  }

  @Test
  void aReferenceThatAMoveStretchesBetweenScenesBecomesALink() {
    lever.door = App.add(hub, "Hatch", new DoorControl());

    scenes.move(lever.door.getSpatial(), dungeon);
    scenes.unload(dungeon);

    assertThat(lever.door).isNull();
    expectUnsavedIds(1);
  }

  @Test
  void aHolderThatWasCarriedOffByAttachChildKeepsItsLinkWhenItsOldSceneUnloads()
      throws IOException {
    linkAndSave();
    scenes.create("cellar").attachChild(lever.getSpatial());

    scenes.unload(hub);

    assertThat(app.links.stateOf(lever, "door")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void refreshNoticesARemovedControlAndARemovedLight() throws IOException {
    AlarmControl alarm = App.add(hub, "Alarm", new AlarmControl());
    alarm.lamp = addLamp(dungeon);
    linkAndSave();
    gate.getSpatial().removeControl(gate);
    dungeon.removeLight(alarm.lamp);

    scenes.refresh(dungeon);

    assertThat(lever.door).isNull();
    assertThat(alarm.lamp).isNull();
    assertThat(takeProblems())
        .containsExactly(LinkProblem.Cause.TARGET_MISSING, LinkProblem.Cause.TARGET_MISSING);
  }

  @Test
  void rootsAndSpatialsOutsideAllScenesAreRefusedWithTheFix() {
    assertThat(refusal(() -> scenes.copy(hub, dungeon))).contains("load it as an instance");
    assertThat(refusal(() -> scenes.destroy(hub))).contains("Call unload");
    assertThat(refusal(() -> scenes.move(gate.getSpatial(), app.getRootNode())))
        .contains("no loaded scene");
    AssetLinkNode model = new AssetLinkNode();
    hub.attachChild(model);
    assertThat(refusal(() -> scenes.move(gate.getSpatial(), model))).contains("saves no children");
    assertThat(gate.getSpatial().getParent()).isSameInstanceAs(dungeon);
  }

  @Test
  void aNodeCannotMoveBelowItself() {
    Node tower = App.addNode(hub, "Tower");
    Node roof = App.addNode(tower, "Roof");

    assertThat(refusal(() -> scenes.move(tower, roof))).contains("\"Tower\" below itself");
    assertThat(refusal(() -> scenes.move(tower, tower))).contains("\"Tower\" below itself");
    assertThat(tower.getParent()).isSameInstanceAs(hub);
  }
}
