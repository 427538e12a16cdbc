package dev.scenelink.releases;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The JSON that commands print for other programs. */
public final class Outputs {
  private static final Set<String> PROSE = Set.of("message", "reason");

  private Outputs() {}

  /** What the {@code scenelink} command prints. */
  public static String ofCommand(Path folder, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.add("dev.scenelink.cli.SceneLink");
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.onExit().join();
    return printed;
  }

  /** Within a version, members may be added and messages reworded, but nothing else may change. */
  public static void assertStillSays(Path frozen, String today) throws IOException {
    ObjectMapper json = new ObjectMapper();
    compare(frozen.toString(), json.readTree(frozen.toFile()), json.readTree(today));
  }

  private static void compare(String place, JsonNode frozen, JsonNode today) {
    assertWithMessage(place).that(today.getNodeType()).isEqualTo(frozen.getNodeType());
    if (frozen.isObject()) {
      frozen
          .fieldNames()
          .forEachRemaining(
              name -> {
                if (PROSE.contains(name)) {
                  assertWithMessage(place + " " + name)
                      .that(today.path(name).asText())
                      .isNotEmpty();
                } else {
                  compare(place + " " + name, frozen.get(name), today.path(name));
                }
              });
    } else if (frozen.isArray()) {
      assertWithMessage("%s: %s", place, today).that(today.size()).isEqualTo(frozen.size());
      for (int i = 0; i < frozen.size(); i++) {
        compare(place + " " + i, frozen.get(i), today.get(i));
      }
    } else {
      assertWithMessage(place).that(today.toString()).isEqualTo(frozen.toString());
    }
  }
}
