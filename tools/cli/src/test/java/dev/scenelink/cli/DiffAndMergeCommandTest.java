package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DiffAndMergeCommandTest {
  private static final String BASE = Samples.MESSY + "  m_Fog: 0\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aDiffExitsWithOneIfSomethingChanged() throws IOException {
    Path old = file("old.unity", BASE);
    Path now = file("new.unity", BASE.replace("Fog: 0", "Fog: 1"));

    assertThat(Run.scenelink("diff", old, old)).isEqualTo(new Run(0, "", ""));
    assertThat(Run.scenelink("diff", "--no-color", old, now))
        .isEqualTo(new Run(1, "~ RenderSettings Café m_Fog: 0 -> 1\n", ""));
    assertThat(Run.scenelink("diff", "--color", old, now).out()).startsWith("\033[33m~");
    assertThat(JsonParser.parseString(Run.scenelink("diff", "--json", old, now).out()))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"version": 1, "changes": [{"kind": "changed", "object": "RenderSettings Café",
                  "component": "", "field": "m_Fog", "old": "0", "new": "1"}]}
                """));
    assertThat(Run.scenelink("diff", old, file("bad.unity", Samples.CONFLICT)).err())
        .startsWith("scenelink: in the new version, line 5: merge conflict marker");
  }

  @Test
  void aDiffShowsTheLinksOfABuiltInSceneOnTheirHolders() throws IOException {
    Castle.build(folder);
    Path old = Files.copy(folder.resolve("hall.scene"), folder.resolve("old"));
    Castle.edit(folder, castle -> castle.lever(1).door = castle.door("Gate"));

    assertThat(Run.scenelink("diff", "--no-color", old, folder.resolve("hall.scene")).out())
        .matches("\\+ Lever\\[2] \\(lever\\) door: link to \\w{32} in keep\n");
  }

  @Test
  void aDiffShowsTheObjectsAndLinksOfAMap() throws IOException {
    String map =
        """
        <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
         <objectgroup id="1" name="Things">
          <object id="1" name="Lever" x="0" y="0">
           <properties><property name="door" type="object" value="2"/></properties>
          </object>
          <object id="2" name="Gate" x="16" y="0"/>
          <object id="3" name="Cell" x="32" y="0"/>
         </objectgroup>
        </map>
        """;
    String edited =
        map.replace("value=\"2\"", "value=\"4\"")
            .replace("id=\"3\" name=\"Cell\"", "id=\"4\" name=\"Well\"")
            .replace("\"Gate\" x=\"16\"", "\"Arch\" x=\"8.5\"");
    Path old = file("old.tmx", map);

    assertThat(Run.scenelink("diff", old, file("copy.tmx", map))).isEqualTo(new Run(0, "", ""));
    assertThat(Run.scenelink("diff", "--no-color", old, file("new.tmx", edited)).out())
        .isEqualTo(
            """
            > Arch #2: renamed from Gate
            ~ Arch #2 position: (16, 0) -> (8.5, 0)
            + Well #4
            - Cell #3
            ~ Lever #1 door: link to Gate #2 -> link to Well #4
            """);
  }

  @Test
  void aMergeWritesOverOursUnlessItFails() throws IOException {
    Path base = file("base", BASE);
    Path ours = file("ours", BASE.replace("Fog: 0", "Fog: 1"));

    Run failed = Run.scenelink("merge", base, ours, file("bad", Samples.CONFLICT));
    assertThat(failed.code()).isEqualTo(2);
    assertThat(failed.err()).contains("not merged: in theirs, line 5");
    assertThat(Run.scenelink("merge", base, ours, folder.resolve("missing")).code()).isEqualTo(2);
    assertThat(Files.readString(ours)).isEqualTo(BASE.replace("Fog: 0", "Fog: 1"));

    assertThat(Run.scenelink("merge", base, ours, file("theirs", BASE.replace("Café", "Inn"))))
        .isEqualTo(new Run(0, "", ""));
    assertThat(
            Run.scenelink(
                "merge",
                "--marker-size=9",
                "--name=Hub.unity",
                base,
                ours,
                file("theirs", BASE.replace("Fog: 0", "Fog: 2"))))
        .isEqualTo(
            new Run(
                1,
                "",
                "Hub.unity: conflict: RenderSettings Inn m_Fog: ours has 1, theirs has 2; it was 0\n"));
    assertThat(Files.readString(ours))
        .endsWith(
            "Inn\n<<<<<<<<< ours: RenderSettings Inn\n  m_Fog: 1\n=========\n  m_Fog: 2\n>>>>>>>>> theirs\n");
  }

  @Test
  void aBinaryAssetIsTakenWholeFromOneSide() throws IOException {
    Path base = file("base", "\0base");
    Path ours = file("ours", "\0ours");
    Path theirs = file("theirs", "\0theirs");

    Run refused = Run.scenelink("merge", base, ours, theirs);
    assertThat(refused.code()).isEqualTo(2);
    assertThat(refused.err()).contains("take one side whole");
    assertThat(Run.scenelink("merge", "--ours", base, ours, theirs).code()).isEqualTo(0);
    assertThat(Run.scenelink("merge", "--theirs", base, ours, base).code()).isEqualTo(0);
    assertThat(Files.readString(ours)).isEqualTo("\0ours");

    assertThat(Run.scenelink("merge", "--theirs", base, ours, theirs).code()).isEqualTo(0);
    assertThat(Files.readString(ours)).isEqualTo("\0theirs");
    assertThat(Run.scenelink("merge", "--ours", theirs, ours, base).code()).isEqualTo(0);
    assertThat(Files.readString(ours)).isEqualTo("\0base");
  }

  @Test
  @Tag("slow") // It needs Git.
  void likeNamesWhatItCannotFind() throws IOException {
    Path hub = file("hub.unity", Samples.CANONICAL);

    assertThat(Run.scenelink("canonicalize", "--like", "nowhere", hub).err())
        .contains("'nowhere' is no file, no folder, and no Git revision");
    assertThat(Files.readString(hub)).isEqualTo(Samples.CANONICAL);
  }

  @Test
  void likeTakesAFileOrAFolderAndCanonicalizesWhatIsNew() throws IOException {
    Path old = file("old/a/hub.unity", Samples.MESSY);
    Path hub = file("new/a/hub.unity", Samples.CANONICAL);
    Path inn = file("new/inn.unity", Samples.MESSY);

    assertThat(Run.scenelink("canonicalize", "--check", "--like", old, hub).code()).isEqualTo(1);
    assertThat(Run.scenelink("canonicalize", "--like", old, hub, inn).code()).isEqualTo(2);
    assertThat(Files.readString(hub)).isEqualTo(Samples.CANONICAL);

    assertThat(
            Run.scenelink("canonicalize", "--like", folder.resolve("old"), folder.resolve("new"))
                .code())
        .isEqualTo(0);
    assertThat(Files.readString(hub)).isEqualTo(Samples.MESSY);
    assertThat(Files.readString(inn)).isEqualTo(Samples.CANONICAL);
  }
}
