package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Saved;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Links that are held as a {@code Link}, visits, and a progress that the game never set up. */
final class WorldTest {
  @SceneComponent("coffer")
  static final class Coffer {
    @Saved boolean open;
  }

  @SceneComponent("key")
  static final class Key {
    @CrossSceneReference Link<Coffer> coffer;
    @CrossSceneReference final Link<Coffer> spare = new Link<>();
    @CrossSceneReference List<Link<Coffer>> others = new ArrayList<>();
  }

  /** What a key was before its fields became links. */
  @SceneComponent("old-key")
  static final class OldKey {
    @CrossSceneReference Coffer coffer;
    @CrossSceneReference Coffer spare;
    @CrossSceneReference List<Coffer> others = new ArrayList<>();
  }

  @TempDir Path folder;
  private Fixture game = new Fixture();

  /** The hub's Key leads to the vault's Niche/Coffer. */
  @BeforeEach
  void saveScenes() throws IOException {
    Scene hub = game.scenes.create("hub", file("hub"));
    Scene vault = game.scenes.create("vault", file("vault"));
    hub.spawn("Key")
        .add(new Key())
        .coffer
        .set(vault.spawn("Niche").spawn("Coffer").add(new Coffer()));
    vault.spawn("Gem");
    game.scenes.save(hub, vault);
    game = new Fixture();
  }

  @Test
  void aLinkIsWrittenAsAPlainFieldIs() throws IOException {
    Scene hub = game.scenes.create("plain", file("plain"));
    hub.spawn("Key").add(new OldKey()).coffer = coffer(load("vault"));

    String plain = game.save(hub).replace("old-key", "key").replace("plain", "hub");

    assertThat(Files.readString(file("hub"))).isEqualTo(plain);
  }

  @Test
  void aReferenceThatAPlainFieldSavedFillsALink() throws IOException {
    Scene scene = game.scenes.create("room");
    Coffer coffer = scene.spawn("Coffer").add(new Coffer());
    OldKey old = scene.spawn("Key").add(new OldKey());
    old.coffer = coffer;
    old.spare = coffer;
    old.others = new ArrayList<>(Arrays.asList(null, coffer));
    String text = game.save(scene).replace("old-key", "key");
    game.scenes.unload(scene);

    scene = game.load(text);

    assertLeadsWithin(scene);
    assertLeadsWithin(game.reload(scene));
  }

  private void assertLeadsWithin(Scene scene) {
    Coffer coffer = coffer(scene);
    assertThat(key(scene).coffer.get()).isSameInstanceAs(coffer);
    assertThat(key(scene).coffer.address()).isEqualTo(game.manager.addressOf(coffer));
    assertThat(key(scene).spare.get()).isSameInstanceAs(coffer);
    assertThat(key(scene).others.stream().map(Link::get).toList())
        .containsExactly(null, coffer)
        .inOrder();
  }

  @Test
  void aCopyHasALinkOfItsOwn() throws IOException {
    Scene hub = load("hub");
    Key copy = hub.get("Key").copyTo(hub).get(Key.class);
    Coffer coffer = coffer(load("vault"));
    assertThat(copy.coffer.get()).isSameInstanceAs(coffer);

    copy.coffer.set(null);

    assertThat(key(hub).coffer.get()).isSameInstanceAs(coffer);
  }

  @Test
  void aVisitFindsTheFileThatIsNamedAfterItsScene() throws IOException {
    assertThat(key(load("hub")).coffer.visit(coffer -> coffer.open = true)).isTrue();

    restart();

    assertThat(coffer(load("vault")).open).isTrue();
  }

  @Test
  void aVisitFindsAFileOfAnyNameOnceItHasBeenRead() throws IOException {
    Files.move(file("vault"), file("cellar"));
    Files.copy(file("hub"), file("vault"));
    Key key = key(load("hub"));
    assertThat(key.coffer.visit(coffer -> coffer.open = true)).isFalse();

    game.scenes.unload(load("cellar"));

    assertThat(key.coffer.visit(coffer -> coffer.open = true)).isTrue();
    assertThat(coffer(load("cellar")).open).isTrue();
  }

  @Test
  void aSourceThatLacksASceneDoesNotHideItFromOtherEngines() throws IOException {
    Key key = key(load("hub"));
    Scenes others = new Scenes(game.manager);
    others.keepProgress(id -> others.format().read(folder.resolve("elsewhere").resolve(id)));

    assertThat(key.coffer.visit(coffer -> coffer.open = true)).isTrue();
    assertThat(others.loaded()).isEmpty();
  }

  @Test
  void aVisitMayCarryItsObjectOffOrDestroyIt() throws IOException {
    Scene hub = load("hub");
    Scene vault = load("vault");
    LinkAddress gem = game.manager.addressOf(vault.get("Gem"));
    LinkAddress box = game.manager.addressOf(vault.get("Niche/Coffer"));
    game.scenes.unload(vault);

    game.manager.visit(gem, GameObject.class, GameObject::destroy);
    game.manager.visit(box, GameObject.class, object -> object.moveTo(hub));

    assertThat(key(hub).coffer.get()).isSameInstanceAs(coffer(hub));
    restart();
    assertThat(paths(load("vault"))).containsExactly("Niche");
    assertThat(paths(load("hub"))).containsExactly("Key", "Coffer");
  }

  @Test
  void aSceneThatComesBackFromMemoryGetsWhatAVisitChanged() throws IOException {
    Scene vault = load("vault");
    game.scenes.unload(vault);
    key(load("hub")).coffer.visit(coffer -> coffer.open = true);

    game.scenes.load(vault);

    assertThat(coffer(vault).open).isTrue();
  }

  @Test
  void aSceneThatWasMadeAndSavedKeepsItsProgress() throws IOException {
    Scene yard = game.scenes.create("yard", file("yard"));
    yard.spawn("Well");
    GameObject rat = yard.spawn("Rat");
    game.scenes.save(yard);

    rat.destroy();
    restart();

    assertThat(paths(load("yard"))).containsExactly("Well");
  }

  @Test
  void aDeathDoesNotPassToTheObjectThatHasGotItsFileId() throws IOException {
    load("vault").get("Gem").destroy();
    String edited = Files.readString(file("vault")).replace("m_Name: Gem", "m_Name: Statue");
    Scene other = new Fixture().read(edited);
    other.get("Statue").transform().setPosition(new Vec3(9, 9, 9));
    Fixture editor = new Fixture();
    editor.scenes.saveAs(editor.scenes.load(other), file("vault"));

    restart();

    assertThat(paths(load("vault"))).contains("Statue");
  }

  @Test
  void whatWasCarriedIntoASceneWithNoFileIsThereAgain() throws IOException {
    load("vault").get("Gem").moveTo(game.scenes.create("player"));

    restart();

    assertThat(paths(load("vault"))).doesNotContain("Gem");
    assertThat(paths(game.scenes.create("player"))).containsExactly("Gem");
  }

  @Test
  void aLinkWithinATreeThatMovesBetweenUnloadedScenesStays() throws IOException {
    Scene vault = load("vault");
    Coffer coffer = coffer(vault);
    OldKey key = vault.get("Niche").add(new OldKey());
    key.coffer = coffer;
    game.scenes.unload(vault);
    Scene attic = new Scene("attic");

    vault.get("Niche").moveTo(attic);
    game.scenes.load(attic);

    assertThat(key.coffer).isSameInstanceAs(coffer);
  }

  private void restart() {
    String progress = game.manager.saveProgress();
    game.close();
    game = new Fixture();
    game.manager.loadProgress(progress);
  }

  private Scene load(String name) throws IOException {
    return game.scenes.load(file(name));
  }

  private Path file(String name) {
    return folder.resolve(name + ".scene");
  }

  private static List<String> paths(Scene scene) {
    return scene.objects().stream().map(GameObject::path).toList();
  }

  private static Key key(Scene scene) {
    return scene.components(Key.class).get(0);
  }

  private static Coffer coffer(Scene scene) {
    return scene.components(Coffer.class).get(0);
  }
}
