package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Components that spawn and fill themselves. */
final class TypedLevelsTest {
  @LevelType
  public static class Vault implements Component {
    @LevelProperty int pins = 3;
    @Saved boolean open;
  }

  @LevelType
  public static class Dial implements Component {
    @CrossSceneReference final Link<Vault> vault = new Link<>();
  }

  public static class Weight implements Component {
    @LevelProperty float kilograms;
  }

  @TempDir Path folder;
  private Run run;

  private Levels open(String pins) throws IOException {
    draw("hub", object(1, "Dial", "vault", "bank.tmx#1"));
    draw("bank", object(1, "Vault", "pins", pins) + object(2, "Crate", "kilograms", "2.5"));
    run = new Run(new PooledEngine(), folder);
    return AshleyLevels.of(run.scenes, LevelProject.open(folder.toFile()));
  }

  @Test
  void aComponentGetsAnEntityOfItsOwnAndIsVisitedWhileAway() throws IOException {
    Levels levels = open("5");
    Dial dial = levels.load("hub").all(Dial.class).get(0);

    assertThat(dial.vault.visit(vault -> vault.open = vault.pins == 5)).isTrue();
    assertThat(entities()).isEqualTo(1);
    Level bank = levels.load("bank");

    assertThat(bank.get("1", Entity.class).getComponent(Vault.class))
        .isSameInstanceAs(dial.vault.get());
    assertThat(bank.get("1", Vault.class).open).isTrue();
    assertThat(entities()).isEqualTo(2);
  }

  @Test
  void theComponentsOfASpawnersEntityAreFilled() throws IOException {
    Levels levels = open("5").spawn("Crate", object -> run.engine.createEntity().add(new Weight()));

    assertThat(levels.load("bank").get("2", Weight.class).kilograms).isEqualTo(2.5f);
  }

  @Test
  void aValueThatDoesNotFitLeavesNoEntity() throws IOException {
    Levels levels = open("many");

    assertThat(assertThrows(LevelException.class, () -> levels.load("bank")))
        .hasMessageThat()
        .contains("\"many\" for \"pins\"");
    assertThat(entities()).isEqualTo(0);
  }

  private int entities() {
    return run.engine.getEntities().size();
  }

  private static String object(int id, String type, String property, String value) {
    return "<object id='%d' type='%s'><properties><property name='%s' value='%s'/></properties></object>"
        .formatted(id, type, property, value);
  }

  private void draw(String name, String objects) throws IOException {
    Files.writeString(
        folder.resolve(name + ".tmx"), "<map><objectgroup>" + objects + "</objectgroup></map>");
  }
}
