package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Game.DOOR;
import static dev.scenelink.check.Game.link;
import static dev.scenelink.check.Game.record;

import com.jme3.export.JmeExporter;
import com.jme3.export.OutputCapsule;
import com.jme3.export.Savable;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import com.jme3.scene.shape.Box;
import com.jme3.util.BufferUtils;
import com.jme3.util.IntMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that the engine's own exporter wrote. */
final class J3oTest {
  private static final String BROKEN = record(null, link("door", "dungeon", DOOR));

  private Game game;
  private final Node hub = Game.node("hub", record(null));

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  private static void store(Spatial host, int number, Savable part) {
    host.setUserData("scenelink.record." + number, BROKEN);
    host.setUserData("scenelink.object." + number, part);
  }

  @Test
  void controlsAndLightsHoldLinks() throws IOException {
    Spatial lamp = new Geometry("Lamp é", new Box(1, 1, 1));
    lamp.addControl(new BillboardControl());
    lamp.addLight(new PointLight());
    store(lamp, 0, lamp.getControl(0));
    store(lamp, 1, lamp.getLocalLightList().get(0));
    ((Node) hub.getChild(0)).attachChild(lamp);
    game.write("hub.j3o", hub);

    assertThat(game.problems().stream().map(each -> each.split(" links", 2)[0]))
        .containsExactly(
            "hub.j3o: The field \"door\" of \"Lamp é\" (BillboardControl)",
            "hub.j3o: The field \"door\" of \"Lamp é\" (PointLight)");
  }

  @Test
  void theRecordOfAControlThatAnEditorRemovedIsNoLink() throws IOException {
    store(hub, 0, new BillboardControl());
    game.write("hub.j3o", hub);

    assertThat(game.check().summary()).isEqualTo("1 scene: 0 problems");
  }

  @Test
  void theApplicationsCameraNeedsNoFile() throws IOException {
    game.scene("hub.j3o", "hub", null, link("camera", "jme3.application", DOOR));

    assertThat(game.causes()).isEmpty();
  }

  @Test
  void aGamesOwnSpatialMayHaveFieldsOfEveryType() throws IOException {
    hub.attachChild(new Hoard());
    hub.getChild(1).setUserData("scenelink.record", BROKEN);
    game.write("hub.j3o", hub);

    assertThat(game.problems().get(0)).contains("\"Chest\" (Hoard) links into scene \"dungeon\"");
  }

  @Test
  void aModelIsNoSceneAndAPointerIsOnlyAWarning() throws IOException {
    game.write("tree.j3o", new Node("Tree"));
    game.write("rock.j3o", "version https://git-lfs.github.com/spec/v1\n");

    assertThat(game.check().files()).isEmpty();
    assertThat(game.problems())
        .containsExactly(
            "rock.j3o: warning: This is not a .j3o file. If it is a Git LFS pointer, run git lfs pull.");
  }

  @Test
  void aFileThatIsCutOffAnywhereIsRefused() throws IOException {
    Path file = game.write("hub.j3o", Game.node("hub", BROKEN));
    byte[] whole = Files.readAllBytes(file);

    for (int length = 0; length < whole.length; length += 3) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThat(Check.of(List.of(file)).problems().get(0).cause()).isEqualTo("malformed");
    }
  }

  @Test
  void damageNeverCrashesTheReader() throws IOException {
    hub.attachChild(new Hoard());
    store(hub, 0, hub.getChild(1));
    Path file = game.write("hub.j3o", hub);
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(1);
    int refused = 0;

    for (int round = Integer.getInteger("seeds", 500); round > 0; round--) {
      byte[] damaged = whole.clone();
      for (int i = 0; i < 3; i++) {
        damaged[random.nextInt(whole.length)] =
            (byte) (random.nextInt(4) == 0 ? 127 : random.nextInt());
      }
      Files.write(file, damaged);
      refused += game.causes().contains("malformed") ? 1 : 0;
    }

    assertThat(refused).isGreaterThan(0);
  }

  /** Writes one field of each type that the format has, ahead of the fields that matter. */
  public static final class Hoard extends Node {
    public Hoard() {
      super("Chest");
    }

    @Override
    @SuppressWarnings({"rawtypes", "unchecked"})
    public void write(JmeExporter exporter) throws IOException {
      OutputCapsule out = exporter.getCapsule(this);
      Savable one = new Vector3f(1, 2, 3);
      ArrayList<Savable> list = new ArrayList<>(Arrays.asList(one, null));
      IntMap<Savable> numbered = new IntMap<>();
      numbered.put(70_000, one);
      out.write(new byte[][] {{1, 2}, null}, "bytes", null);
      out.write(new int[][] {{0, -1, -2, -3, 300}}, "ints", null);
      out.write(new float[][] {{1}}, "floats", null);
      out.write(new double[][] {{1}}, "doubles", null);
      out.write(new long[][] {{0, -1, 1L << 40}}, "longs", null);
      out.write(new short[][] {{1}}, "shorts", null);
      out.write(new boolean[][] {{true}}, "booleans", null);
      out.write(new String[][] {{"é", null}}, "strings", null);
      out.write(BitSet.valueOf(new long[] {5}), "bits", null);
      out.write(new Savable[][] {{one, null}}, "savables", null);
      out.writeSavableArrayListArray2D(new ArrayList[][] {{list}}, "lists", null);
      out.writeSavableMap(Map.of(one, one), "map", null);
      out.writeIntSavableMap(numbered, "numbered", null);
      out.writeFloatBufferArrayList(
          new ArrayList<>(List.of(BufferUtils.createFloatBuffer(1f, 2f))), "floatBuffers", null);
      out.writeByteBufferArrayList(
          new ArrayList<>(List.of(BufferUtils.createByteBuffer("ab"))), "byteBuffers", null);
      out.write(BufferUtils.createIntBuffer(1, 2), "intBuffer", null);
      out.write(BufferUtils.createShortBuffer((short) 1, (short) 2), "shortBuffer", null);
      super.write(exporter);
    }
  }
}
