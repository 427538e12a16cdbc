package dev.scenelink.check.internal.rename;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.internal.rename.Studio.SETTINGS;
import static dev.scenelink.check.internal.rename.Studio.object;
import static dev.scenelink.check.internal.rename.Studio.tmx;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ObjectRenameTest {
  private static final String KEEP =
      tmx("", object(7, "%1$s"), object(8, "Well", "to", "keep.tmx#%1$s"));
  private static final String HUB =
      tmx(
          "",
          object(1, "Gate", "a", "keep.tmx#%1$s", "b", "keep.tmx#7", "c", "hub.tmx#Gate"),
          object(2, "", "map", "keep", "door", "%1$s"),
          object(3, "", "map", "hub", "door", "Gate"),
          object(4, "", "script", "say Gate; go keep/%1$s;"));

  private Studio studio;

  @BeforeEach
  void drawAHubAndAKeep(@TempDir Path folder) throws IOException {
    studio =
        new Studio(folder)
            .put(SETTINGS, "version=2\ntiled-link=map:door\ntiled-pattern=go {map}/{object};\n")
            .put("keep.tmx", KEEP.formatted("Gate"))
            .put("hub.tmx", HUB.formatted("Gate"));
  }

  @Test
  void theObjectAndTheLinksThatGiveItsNameChangeAndNothingElse() throws IOException {
    List<String> links = studio.links();

    studio.rename("keep.tmx#Gate", "Portcullis");

    assertThat(studio.text("keep.tmx")).isEqualTo(KEEP.formatted("Portcullis"));
    assertThat(studio.text("hub.tmx")).isEqualTo(HUB.formatted("Portcullis"));
    assertThat(studio.text(SETTINGS)).endsWith(";\nformerly.keep.tmx#Portcullis=Gate\n");
    assertThat(studio.links()).isEqualTo(links);
    assertThat(studio.plan("keep.tmx#Gate", "Portcullis").isDone()).isTrue();
  }

  @Test
  void oldNamesLastThroughChainsRenamesBackAndTheMapsOwnRename() throws IOException {
    String name = "<Tür> & \"x\", \\n = 🚪";
    studio.put("hub.tmx", tmx("", object(1, "", "a", "keep.tmx#Gate")));

    studio.rename("keep.tmx#Gate", name);
    assertThat(studio.text("keep.tmx"))
        .isEqualTo(KEEP.formatted("&lt;Tür&gt; &amp; &quot;x&quot;, \\n = 🚪"));
    String branch = studio.text("hub.tmx");
    studio.rename("keep.tmx#7", "keep.tmx#Portcullis");
    studio.rename("keep.tmx", "fort.tmx");
    studio.rename("fort.tmx#Portcullis", "Gate");
    studio.put("branch.tmx", branch).map("other.tmx", object(1, "", "a", "fort.tmx#Portcullis"));

    assertThat(studio.text("hub.tmx")).contains("fort.tmx#Gate");
    assertThat(studio.problems()).isEmpty();
  }

  @Test
  void anObjectThatWasRenamedInTiledIsFound() throws IOException {
    studio.put("keep.tmx", KEEP.formatted("Gate").replace("name=\"Gate", "name=\"Portcullis"));

    studio.rename("keep.tmx#Gate", "Portcullis");

    assertThat(studio.text("keep.tmx")).isEqualTo(KEEP.formatted("Portcullis"));
    assertThat(studio.text("hub.tmx")).isEqualTo(HUB.formatted("Portcullis"));
  }

  @Test
  void anObjectWithItsTemplatesNameGetsOneOfItsOwn() throws IOException {
    String json =
        "{\"type\":\"map\",\"tilewidth\":1,\"layers\":[{\"objects\":[{%s\"id\":1,\"template\":\"gate.tx\"}]}]}";
    studio
        .put("gate.tx", "<template><object name='Gate'/></template>")
        .map("keep.tmx", "<object id='7' template='gate.tx' x='1'/>")
        .put("cave.tmj", json.formatted(""));

    studio.rename("keep.tmx#Gate", "Portcullis");
    studio.rename("cave.tmj#Gate", "\"Mouth\"");

    assertThat(studio.text("keep.tmx")).contains("template='gate.tx' name=\"Portcullis\" x='1'");
    assertThat(studio.text("cave.tmj")).isEqualTo(json.formatted("\"name\":\"\\\"Mouth\\\"\","));
    assertThat(studio.text("gate.tx")).contains("'Gate'");
    assertThat(studio.problems()).isEmpty();
  }

  @Test
  void oneOfTwoNamesakesIsRenamedByItsIdAndLeavesTheNameToTheOther() throws IOException {
    studio.map("keep.tmx", object(7, "Gate"), object(9, "Gate"));
    assertThat(studio.refusal("keep.tmx#Gate", "Hatch")).contains("Give the id of one");

    studio.rename("keep.tmx#9", "Hatch");

    assertThat(studio.text("hub.tmx")).isEqualTo(HUB.formatted("Gate"));
    assertThat(studio.problems()).isEmpty();
  }

  @Test
  void whatCannotBeDoneIsRefusedAndChangesNothing() throws IOException {
    assertThat(studio.refusal("keep.tmx#Gate", "Well")).contains("is the name of object \"Well\"");
    assertThat(studio.refusal("keep.tmx#Gate", "12")).contains("as an id");
    assertThat(studio.refusal("keep.tmx#Gat", "Door")).contains("The nearest is \"Gate\"");
    assertThat(studio.refusal("keep.tmx#Gat", "Gate")).contains("There is no object \"Gat\"");
    assertThat(studio.refusal("keep.tmx#Gate", "hub.tmx#Door")).contains("stays in its map");
    assertThat(studio.refusal("tower.glb#Door", "Gate")).contains("in Blender");
    assertThat(studio.refusal("keep.tmx#Gate", "a;b")).contains("would no longer lead");

    studio.rename("keep.tmx#Gate", "Portcullis");
    assertThat(studio.refusal("keep.tmx#Well", "Gate")).contains("is an old name of");
  }

  @Test
  void checkRefusesANewObjectWithAnOldName() throws IOException {
    studio.rename("keep.tmx#Gate", "Portcullis");
    studio.map("keep.tmx", object(7, "Portcullis"), object(9, "Gate"));

    assertThat(studio.problems()).hasSize(1);
    assertThat(studio.problems().get(0).message()).contains("has an old name of \"Portcullis\"");
  }
}
