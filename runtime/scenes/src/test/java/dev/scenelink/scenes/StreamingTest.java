package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loading in the background, from listeners, and many times over. */
final class StreamingTest {
  @TempDir Path folder;
  private final Fixture game = new Fixture();
  private final Scenes scenes = game.scenes;

  /** The hub's lever opens the dungeon's door, which knows the lever in the tower. */
  @BeforeEach
  void saveScenes() throws IOException {
    Scene hub = scenes.create("hub", file("hub"));
    Scene dungeon = scenes.create("dungeon", file("dungeon"));
    Scene tower = scenes.create("tower", file("tower"));
    Door door = dungeon.spawn("Door").add(new Door());
    hub.spawn("Lever").add(new Lever()).door = door;
    door.lever = tower.spawn("Lever").add(new Lever());
    scenes.save(hub, dungeon, tower);
    scenes.close();
  }

  private Path file(String name) {
    return folder.resolve(name + ".scene");
  }

  private static Lever lever(Scene scene) {
    return scene.get("Lever").get(Lever.class);
  }

  private static Door door(Scene scene) {
    return scene.get("Door").get(Door.class);
  }

  private CompletableFuture<Scene> readOnAnotherThread(String name) throws InterruptedException {
    List<Runnable> work = new ArrayList<>();
    CompletableFuture<Scene> result = scenes.loadInBackground(file(name), work::add);
    Thread reader = new Thread(work.get(0));
    reader.start();
    reader.join();
    return result;
  }

  @Test
  void aSceneReadInTheBackgroundIsLinkedOnlyWhenTheGameDrains() throws Exception {
    Lever lever = lever(scenes.load(file("hub")));
    assertThat(game.manager.missingScenes()).containsExactly("dungeon");

    CompletableFuture<Scene> result = readOnAnotherThread("dungeon");
    CompletableFuture<Thread> calledOn = result.thenApply(scene -> Thread.currentThread());
    assertThat(lever.door).isNull();
    game.manager.drain();

    assertThat(lever.door).isSameInstanceAs(door(result.getNow(null)));
    assertThat(calledOn.getNow(null)).isSameInstanceAs(Thread.currentThread());
  }

  @Test
  void failuresInTheBackgroundReachTheCaller() throws Exception {
    scenes.load(file("hub"));
    Files.writeString(file("bad"), "nonsense");
    Map<Class<?>, CompletableFuture<Scene>> results =
        Map.of(
            SceneFormatException.class, readOnAnotherThread("bad"),
            NoSuchFileException.class, readOnAnotherThread("absent"),
            LinkException.class, readOnAnotherThread("hub"));

    game.manager.drain();

    results.forEach(
        (type, result) ->
            assertThat(result.handle((scene, failure) -> failure).getNow(null)).isInstanceOf(type));
    assertThat(scenes.loaded()).hasSize(1);
  }

  @Test
  void aCancelledLoadLoadsNothing() throws Exception {
    readOnAnotherThread("hub").cancel(false);

    game.manager.drain();

    assertThat(scenes.loaded()).isEmpty();
  }

  @Test
  void aSceneSaysWhatItNeedsBeforeItIsLoaded() throws IOException {
    assertThat(scenes.scenesNeededBy(scenes.format().read(file("hub")))).containsExactly("dungeon");
  }

  @Test
  void aSceneThatAListenerLoadsComesAfterTheBatch() throws IOException {
    Scene tower = scenes.format().read(file("tower"));
    List<Boolean> loadedAtOnce = new ArrayList<>();
    game.manager.addListener(
        lever(scenes.load(file("hub"))),
        new LinkListener() {
          @Override
          public void linked(LinkEvent event) {
            loadedAtOnce.add(scenes.load(tower).isLoaded());
          }
        });

    Scene dungeon = scenes.load(file("dungeon"));

    assertThat(loadedAtOnce).containsExactly(false);
    assertThat(door(dungeon).lever).isSameInstanceAs(lever(tower));
  }

  @Test
  void linksWithinAnInstanceStayInItAndTheOthersGoToTheSharedScene() throws IOException {
    Scene shared = scenes.load(file("dungeon"));
    List<Scene> first = scenes.loadInstance(file("hub"), file("dungeon"));
    List<Scene> second = scenes.loadInstance(file("hub"), file("dungeon"));
    Scene alone = scenes.loadInstance(file("hub")).get(0);
    Lever tower = lever(scenes.load(file("tower")));

    assertThat(lever(first.get(0)).door).isSameInstanceAs(door(first.get(1)));
    assertThat(lever(second.get(0)).door).isSameInstanceAs(door(second.get(1)));
    assertThat(lever(alone).door).isSameInstanceAs(door(shared));
    assertThat(List.of(door(first.get(1)).lever, door(second.get(1)).lever))
        .containsExactly(tower, tower);

    scenes.unload(first.get(1));
    assertThat(lever(first.get(0)).door).isNull();
    assertThat(lever(second.get(0)).door).isNotNull();
  }

  @Test
  void anInstanceSavesTheIdsOfItsSource() throws IOException {
    List<Scene> group = scenes.loadInstance(file("hub"), file("dungeon"));

    assertThat(game.save(group.get(0))).isEqualTo(Files.readString(file("hub")));
    assertThat(game.save(group.get(1))).isEqualTo(Files.readString(file("dungeon")));
  }

  @Test
  void aGroupWithOneBadFileIsNotLoadedAtAll() throws IOException {
    Files.writeString(file("bad"), "nonsense");

    assertThrows(SceneFormatException.class, () -> scenes.loadInstance(file("hub"), file("bad")));
    assertThrows(LinkException.class, () -> scenes.loadInstance(file("hub"), file("hub")));

    assertThat(scenes.loaded()).isEmpty();
  }

  @Test
  void aChangeThatIsRefusedOnAnotherThreadChangesNothing() throws IOException {
    Scene hub = scenes.load(file("hub"));
    Scene dungeon = scenes.load(file("dungeon"));
    GameObject object = dungeon.get("Door");
    Door door = door(dungeon);
    List<Runnable> changes =
        List.of(
            () -> object.copyTo(hub),
            () -> object.moveTo(hub),
            () -> object.remove(door),
            object::destroy);

    for (Runnable change : changes) {
      var result = CompletableFuture.runAsync(change, work -> new Thread(work).start());
      assertThat(assertThrows(CompletionException.class, result::join))
          .hasMessageThat()
          .contains("belongs to the thread");
      assertThat(hub.objects()).hasSize(1);
      assertThat(dungeon.components(Door.class)).containsExactly(door);
    }
  }

  @Test
  void oneSaveDoesNotWriteTwoInstancesToOneFile() throws IOException {
    Scene red = scenes.loadInstance(file("tower")).get(0);
    Scene blue = scenes.loadInstance(file("tower")).get(0);
    red.spawn("Flag");

    assertThat(assertThrows(LinkException.class, () -> scenes.save(red, blue)))
        .hasMessageThat()
        .contains("two instances of scene \"tower\"");
    assertThat(Files.readString(file("tower"))).doesNotContain("Flag");
  }

  @Test
  void aFolderInPlaceOfAFileIsNamed() {
    assertThat(assertThrows(IOException.class, () -> scenes.load(folder)))
        .hasMessageThat()
        .startsWith(folder + ": this is a folder");
  }
}
