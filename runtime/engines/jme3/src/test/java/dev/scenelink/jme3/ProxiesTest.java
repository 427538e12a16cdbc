package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.cinematic.MotionPath;
import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.PointLight;
import com.jme3.math.Spline;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.CameraNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.CameraControl;
import com.jme3.scene.control.LightControl;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ProxiesTest extends HubAndDungeon {
  private static final Vector3f THERE = new Vector3f(3, 4, 5);

  @Test
  void aLightControlMovesALightOfAnotherScene() throws IOException {
    App.add(hub, "Torch", new LightControl(addLamp(dungeon)));
    saveAndRestart();
    Spatial torch = app.load("hub").getChild("Torch");
    torch.setLocalTranslation(THERE);
    app.run(1);

    for (int visit = 0; visit < 2; visit++) {
      Node dungeon = app.load("dungeon");
      PointLight lamp = (PointLight) dungeon.getLocalLightList().get(0);
      assertThat(lamp.getPosition()).isEqualTo(Vector3f.ZERO);
      app.run(1);
      assertThat(lamp.getPosition()).isEqualTo(THERE);
      scenes.unload(dungeon);
      app.run(1);
    }
    assertThat(bytesOf("hub")).doesNotContain("PointLight");
  }

  @Test
  void aCameraControlMovesTheApplicationsCameraInALaterRun() throws IOException {
    hub.attachChild(new CameraNode("Dolly", app.getCamera()));
    assertThat(app.save(hub)).isEmpty();
    restart();

    app.load("hub").getChild("Dolly").setLocalTranslation(THERE);
    app.run(1);

    assertThat(app.getCamera().getLocation()).isEqualTo(THERE);
    assertThat(app.links.missingScenes()).isEmpty();
  }

  @Test
  void theProxiesCanBeGivenToAManagerByName() {
    App named = new App(new CrossSceneReferenceManager(new Jme3Links()), folder);
    CameraControl dolly = App.add(named.scenes.create("stage"), "Dolly", new CameraControl());

    named.links.link(dolly, "jme3.CameraControl:camera", named.getCamera());

    assertThat(dolly.getCamera()).isSameInstanceAs(named.getCamera());
  }

  @Test
  void aCameraControlMovesACameraInTheUserDataOfAnotherScene() throws IOException {
    Camera monitor = new Camera(320, 200);
    dungeon.setUserData("monitor", monitor);
    App.add(hub, "Dolly", new CameraControl(monitor));
    saveAndRestart();

    app.load("hub").getChild("Dolly").setLocalTranslation(THERE);
    monitor = app.load("dungeon").getUserData("monitor");
    app.run(1);

    assertThat(monitor.getLocation()).isEqualTo(THERE);
  }

  @Test
  void aMotionEventMovesASpatialOfAnotherSceneAndWaitsWhileItIsAway() throws IOException {
    hub.setUserData("slide", slide(gate.getSpatial()));
    saveAndRestart();
    assertThat(bytesOf("hub")).doesNotContain("Gate");
    assertThat(bytesOf("dungeon")).doesNotContain("MotionEvent");

    app.load("hub").<MotionEvent>getUserData("slide").play();
    app.run(5);
    Node dungeon = app.load("dungeon");
    assertThat(travelIn(dungeon.getChild("Gate"), 20)).isWithin(0.01f).of(2);

    scenes.unload(dungeon);
    assertThat(dungeon.getChild("Gate").getControl(MotionEvent.class)).isNull();
    app.run(5);
    assertThat(travelIn(app.load("dungeon").getChild("Gate"), 20)).isWithin(0.01f).of(4);
  }

  @Test
  void aMotionEventPlaysOnThroughASaveAndStopsWhenItsOwnSceneUnloads() throws IOException {
    MotionEvent slide = slide(gate.getSpatial());
    hub.setUserData("slide", slide);
    slide.play();

    app.save(dungeon);
    assertThat(bytesOf("dungeon")).doesNotContain("MotionEvent");
    app.save(hub, dungeon);
    assertThat(travelIn(gate.getSpatial(), 10)).isWithin(0.01f).of(1);

    scenes.unload(hub);
    assertThat(travelIn(gate.getSpatial(), 10)).isEqualTo(0f);
  }

  @Test
  void aMotionEventCanBeLinkedByName() {
    MotionEvent slide = slide(App.addNode(dungeon, "Cart"));
    hub.setUserData("slide", slide);

    app.links.link(slide, "jme3.MotionEvent:spatial", gate.getSpatial());
    slide.play();

    assertThat(travelIn(gate.getSpatial(), 10)).isWithin(0.01f).of(1);
    assertThat(dungeon.getChild("Cart").getNumControls()).isEqualTo(0);
    scenes.unload(dungeon);
    assertThat(app.links.stateOf(slide, "jme3.MotionEvent:spatial")).isEqualTo(LinkState.PENDING);
    expectUnsavedIds(1);
  }

  @Test
  void aMotionEventOnItsOwnSpatialIsSavedAsEver() throws IOException {
    slide(gate.getSpatial()).play();
    saveAndRestart();

    assertThat(travelIn(app.load("dungeon").getChild("Gate"), 10)).isWithin(0.01f).of(1);
  }

  @Test
  void aCopyOfTheKeeperMovesTheSameSpatialAndACopyOfThatSpatialStandsStill() throws IOException {
    MotionEvent slide = slide(gate.getSpatial());
    lever.getSpatial().setUserData("slide", slide);
    app.save(hub, dungeon);

    Spatial gateCopy = scenes.copy(gate.getSpatial(), dungeon);
    scenes.copy(lever.getSpatial(), hub).<MotionEvent>getUserData("slide").play();

    assertThat(gateCopy.getControl(MotionEvent.class)).isNull();
    assertThat(slide.getSpatial()).isSameInstanceAs(gate.getSpatial());
    assertThat(travelIn(gate.getSpatial(), 10)).isWithin(0.01f).of(1);
  }

  /** Moves a spatial along the x axis at one unit a second. */
  private static MotionEvent slide(Spatial spatial) {
    MotionPath path = new MotionPath();
    path.setPathSplineType(Spline.SplineType.Linear);
    path.addWayPoint(new Vector3f());
    path.addWayPoint(new Vector3f(10, 0, 0));
    return new MotionEvent(spatial, path, 10);
  }

  private float travelIn(Spatial spatial, int frames) {
    MotionEvent event = spatial.getControl(MotionEvent.class);
    if (event != null) { // jMonkeyEngine 3.6 forgets a path's type when it reads it.
      event.getPath().setPathSplineType(Spline.SplineType.Linear);
    }
    float before = spatial.getLocalTranslation().x;
    app.run(frames);
    return spatial.getLocalTranslation().x - before;
  }
}
