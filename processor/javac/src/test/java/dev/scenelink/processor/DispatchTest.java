package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.LinkField;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DispatchTest {
  @ParameterizedTest
  @ValueSource(ints = {20, 140})
  void everyOneOfManyClassesIsReachedAndNoOtherHashIs(int count) {
    Compiled model =
        Compiled.from(
            IntStream.range(0, count)
                .mapToObj(i -> "class Lever" + i + " { @CrossSceneReference Object door; }")
                .collect(joining("\n")));

    assertThat(model.classHashes).hasSize(count);
    model.classHashes.forEach(
        (name, hash) -> {
          Object lever = model.create(name);
          model.set(name + "#door", lever, name);
          assertThat(model.get(name + "#door", lever)).isEqualTo(name);
          for (int near : List.of(hash ^ 1, hash ^ (1 << 31))) {
            assertThat(assertThrows(LinkException.class, () -> model.entry.get(near, 0, lever, 0)))
                .hasMessageThat()
                .contains("has no class with hash");
          }
        });
  }

  @Test
  void everyOneOfManyFieldsKeepsItsPlaceAndItsValue() {
    List<String> names = IntStream.range(0, 300).mapToObj(i -> "door" + i).toList();
    Compiled model =
        Compiled.from("class Hall { @CrossSceneReference String " + String.join(",", names) + ";}");
    Object hall = model.create("game.Hall");

    names.forEach(name -> model.set("game.Hall#" + name, hall, name));

    assertThat(model.fields.get("game.Hall").stream().map(LinkField::name).toList())
        .isEqualTo(names);
    assertThat(names.stream().map(name -> model.get("game.Hall#" + name, hall)).toList())
        .isEqualTo(names);
  }
}
