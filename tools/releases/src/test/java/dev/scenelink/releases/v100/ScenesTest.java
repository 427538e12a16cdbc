package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v100.BuiltInGame.Door;
import dev.scenelink.releases.v100.BuiltInGame.Lever;
import dev.scenelink.runtime.CrossSceneReferenceProxy;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.Finding;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneCheck;
import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.Scenes;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.Vec3;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages on built-in scenes and on proxies. */
final class ScenesTest {
  private static final LinkId ID = LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");

  enum Rope {
    SLACK,
    TAUT
  }

  @SceneComponent
  @WeakClassReference
  static final class Winch {
    @CrossSceneReference Door gate;
    @CrossSceneReference Transform anchor;
    List<String> sounds = new ArrayList<>();
    Rope rope = Rope.SLACK;
    Vec3 offset;
    transient float progress;
  }

  /** A third party's class. */
  static class TimelinePlayer {
    final transient Map<String, GameObject> subjects = new TreeMap<>();
    transient int editors;
  }

  @SceneComponent("cutscene")
  static final class Cutscene extends TimelinePlayer {}

  @CrossSceneProxy("timeline")
  static final class TimelineProxy
      implements CrossSceneReferenceProxy<TimelinePlayer, TimelinePlayer, String, GameObject> {
    @Override
    public TimelinePlayer acquire(TimelinePlayer player) {
      player.editors++;
      return player;
    }

    @Override
    public void release(TimelinePlayer player) {
      player.editors--;
    }

    @Override
    public Iterable<String> targets(TimelinePlayer player) {
      return List.of("Camera", "Café, left");
    }

    @Override
    public String route(TimelinePlayer player, String track) {
      return track;
    }

    @Override
    public GameObject passthrough(TimelinePlayer player, String track) {
      return player.subjects.get(track);
    }

    @Override
    public void set(TimelinePlayer player, String track, GameObject subject) {
      player.subjects.put(track, subject);
    }
  }

  @TempDir Path folder;
  private BuiltInGame game;
  private Scenes scenes;
  private Scene yard;
  private Scene keep;

  @BeforeEach
  void load() throws IOException {
    game = new BuiltInGame(Frozen.copy(Frozen.sample("1.0.0/yard", ScenesTest::write), folder));
    scenes = game.scenes;
    yard = game.load("yard");
    keep = game.load("keep");
  }

  private static void write(Path to) throws IOException {
    BuiltInGame game = new BuiltInGame(to);
    game.scenes.useDerivedIds();
    Scene yard = game.create("yard");
    Scene keep = game.create("keep");
    Winch winch = yard.spawn("Winch").add(new Winch());
    winch.gate = keep.spawn("Wall").spawn("Gate").add(new Door());
    game.scenes.setId(winch.gate, ID);
    winch.sounds.add("creak: \"é\"");
    winch.rope = Rope.TAUT;
    winch.offset = new Vec3(0.1f, -2, 3e20f);
    winch.progress = 1;
    yard.spawn("Intro").add(new Cutscene()).subjects.put("Café, left", keep.get("Wall"));
    game.scenes.save(yard, keep);
  }

  private Winch winch() {
    return yard.get("Winch").get(Winch.class);
  }

  @Test
  void theFrozenScenesHaveTheirValuesAWeakLinkAndAProxysLink() {
    assertThat(winch().gate).isSameInstanceAs(keep.get("Wall/Gate").get(Door.class));
    assertThat(winch().sounds).containsExactly("creak: \"é\"");
    assertThat(winch().rope).isEqualTo(Rope.TAUT);
    assertThat(winch().offset).isEqualTo(new Vec3(0.1f, -2, 3e20f));
    assertThat(winch().progress).isZero();
    Cutscene player = yard.get("Intro").get(Cutscene.class);
    assertThat(player.subjects).containsEntry("Café, left", keep.get("Wall"));
    assertThat(yard.warnings()).isEmpty();

    game.links.unlink(player, "timeline:Café, left");

    assertThat(player.subjects.get("Café, left")).isNull();
    assertThat(player.editors).isEqualTo(0);
  }

  @Test
  void aGeneratorWritesTheSameBytesInEachRun() throws IOException {
    write(Files.createDirectory(folder.resolve("first")));
    write(Files.createDirectory(folder.resolve("second")));

    assertThat(Files.readString(folder.resolve("first/yard.scene")))
        .isEqualTo(Files.readString(folder.resolve("second/yard.scene")));
  }

  @Test
  void aSaveNamesTheScenesThatGotIds() throws IOException {
    yard.spawn("Lever").add(new Lever()).door = keep.spawn("Postern").add(new Door());

    assertThat(scenes.save(yard)).containsExactly(keep);
  }

  @Test
  void aSceneGoesThroughAStreamAndToAnotherFile() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    scenes.saveTo(yard, out);
    scenes.saveAs(yard, game.file("copy"));
    scenes.unload(yard);
    assertThat(scenes.scenesNeededBy(scenes.format().read(game.file("copy"))))
        .containsExactly("keep");

    yard = scenes.load(scenes.format().read(new ByteArrayInputStream(out.toByteArray()), "yard"));

    assertThat(winch().gate).isSameInstanceAs(keep.get("Wall/Gate").get(Door.class));
  }

  @Test
  void linksFollowCopiesMovesAndRemovals() {
    Door gate = winch().gate;
    Winch copy = yard.get("Winch").copyTo(yard.spawn("Shed")).get(Winch.class);
    Scene tower = game.create("tower");
    keep.get("Wall/Gate").moveTo(tower.spawn("Top"));
    scenes.unload(keep);
    assertThat(copy.gate).isSameInstanceAs(gate);

    tower.get("Top/Gate").remove(gate);

    assertThat(copy.gate).isNull();
    assertThat(winch().gate).isNull();
  }

  @Test
  void anUnknownComponentStandsInAndAMalformedFileIsRefused() throws IOException {
    scenes.unload(keep);
    String text = Files.readString(game.file("keep"));
    Files.writeString(game.file("keep"), text.replace("m_Script: door", "m_Script: old"));
    Files.writeString(game.file("bad"), text.replace("  m_Name: Wall", "<<<<<<< ours"));

    keep = game.load("keep");

    assertThat(keep.get("Wall/Gate").get(UnknownComponent.class)).isNotNull();
    assertThat(keep.warnings()).isNotEmpty();
    assertThrows(SceneFormatException.class, () -> game.load("bad"));
  }

  @Test
  void theSharedManagerServesScenesThatAreGivenNone() throws IOException {
    try (Scenes shared = new Scenes()) {
      Winch winch = shared.load(game.file("yard")).get("Winch").get(Winch.class);
      Scene other = shared.load(game.file("keep"));

      assertThat(winch.gate).isSameInstanceAs(other.get("Wall/Gate").get(Door.class));
    }
  }

  @Test
  void aCheckFindsAMissingSceneAndDrawsIt() throws IOException {
    SceneCheck check = SceneCheck.of(List.of(game.file("yard")));
    List<Finding> findings = check.findings();
    String graph = check.toMermaid();

    assertThat(findings.stream().map(Finding::file))
        .containsExactly(game.file("yard"), game.file("yard"));
    assertThat(graph).contains("keep (missing)");
  }

  @Test
  void aCheckRenewsACopiedSceneAndACopiedObject() throws IOException {
    Path copy = game.file("copy");
    List<Path> files = List.of(game.file("yard"), game.file("keep"), copy);
    Files.copy(game.file("keep"), copy);
    SceneCheck.of(files).renewScene(copy, "copy");
    assertThat(SceneCheck.of(files).findings()).isEmpty();

    String text = Files.readString(game.file("keep"));
    Files.writeString(copy, text.replace("m_SceneId: keep", "m_SceneId: copy"));
    int before = SceneCheck.of(files).findings().size();
    SceneCheck check = SceneCheck.of(files);
    Finding finding =
        check.findings().stream().filter(each -> each.file().equals(copy)).findFirst().get();
    check.renewObject(copy, finding.line());
    assertThat(SceneCheck.of(files).findings().size()).isLessThan(before);
  }
}
