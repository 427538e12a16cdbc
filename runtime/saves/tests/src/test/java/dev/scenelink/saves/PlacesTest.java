package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelPlace;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Links to levels and cells in a save game. */
final class PlacesTest {
  static class Pilgrim {
    @CrossSceneReference Link<LevelPlace> bed = new Link<>();
    @CrossSceneReference LevelPlace grave;
    @CrossSceneReference List<Level> seen = new ArrayList<>();
  }

  @TempDir Path maps;

  @ParameterizedTest
  @EnumSource(Format.class)
  void theyAreSavedAsAddressesThoughTheirLevelIsAway(Format format) throws IOException {
    Files.writeString(
        maps.resolve("scenelink.properties"), "version=2\ntiled-pattern=warp {map},{x},{y}");
    Files.writeString(
        maps.resolve("inn.tmx"),
        """
        <map width="9" height="9" tilewidth="8" tileheight="8">
        <properties><property name="onRest" value="warp inn,2,3"/></properties></map>
        """);
    CrossSceneReferenceManager first = new CrossSceneReferenceManager();
    Levels levels = Levels.open(maps.toFile(), first);
    LinkAddress bed = levels.project().read("inn").root().references().get(0).address();
    Pilgrim pilgrim = new Pilgrim();
    pilgrim.grave = levels.travel(bed, LevelPlace.class);
    pilgrim.bed.set(pilgrim.grave);
    pilgrim.seen.add(levels.get("inn"));
    levels.close();

    CrossSceneReferenceManager second = new CrossSceneReferenceManager();
    levels = Levels.open(maps.toFile(), second);
    Pilgrim read = format.read(second, format.write(first, pilgrim), Pilgrim.class);

    assertThat(read.grave).isNull();
    assertThat(levels.travel(read.bed).y()).isEqualTo(24f);
    assertThat(read.grave).isSameInstanceAs(read.bed.get());
    assertThat(read.seen).containsExactly(levels.get("inn"));
  }
}
