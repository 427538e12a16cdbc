package dev.scenelink.check.internal.rename;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.internal.rename.Studio.SETTINGS;
import static dev.scenelink.check.internal.rename.Studio.object;
import static dev.scenelink.check.internal.rename.Studio.tmx;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.levels.LevelProject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LevelRenameTest {
  private Studio studio;

  @BeforeEach
  void drawAHubAndADungeon(@TempDir Path folder) throws IOException {
    studio =
        new Studio(folder)
            .map("hub.tmx", object(1, "Lever", "door", "dungeon.tmx#Gate"))
            .map("dungeon.tmx", object(7, "Gate", "back", "hub.tmx#Lever"));
  }

  private static byte[] glb(String json) {
    byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(32 + text.length).order(ByteOrder.LITTLE_ENDIAN);
    file.putInt(0x46546C67).putInt(2).putInt(file.capacity());
    file.putInt(text.length).putInt(0x4E4F534A).put(text);
    return file.putInt(4).putInt(0x004E4942).putInt(-7).array();
  }

  private static String gltf(String image, String link) {
    return """
        {"asset":{"version":"2.0"},"images":[{"uri":"%s"},{"uri":"data:image/png;base64,AA/A"}],
        "scenes":[{"nodes":[0]}],"nodes":[{"name":"Door","extras":{"to":"%s"}}]}"""
        .formatted(image, link);
  }

  @Test
  void itMovesTheMapRewritesItsLinksAndNotesTheOldName() throws IOException {
    Map<String, String> before = studio.files();
    Rename rename = studio.plan("dungeon.tmx", "crypt.tmx");
    assertThat(studio.files()).isEqualTo(before);

    rename.write();

    assertThat(rename.report())
        .containsExactly(
            "dungeon.tmx: moved to crypt.tmx",
            "hub.tmx: rewritten",
            "scenelink.properties: notes the old name. Commit it, and ship it with the levels.")
        .inOrder();
    before.put("crypt.tmx", before.remove("dungeon.tmx"));
    before.put("hub.tmx", before.get("hub.tmx").replace("dungeon", "crypt"));
    before.put(SETTINGS, "version=2\nformerly.crypt.tmx=dungeon.tmx\n");
    assertThat(studio.files()).isEqualTo(before);
    assertThat(studio.problems()).isEmpty();
    assertThat(studio.plan("dungeon.tmx", "crypt.tmx").isDone()).isTrue();
  }

  @Test
  void onlyTheBytesOfThePathsChangeAndTheNewNameStaysText() throws IOException {
    String xml =
        """
        \uFEFF<?xml version="1.0"?>
        <!-- dungeon.tmx#Gate -->
        <map width='1' height='1'><properties><property name='é' value='./&#100;ungeon.tmx # 7'/></properties>
        <objectgroup><properties><property name="to" value="%2$s.tmx#7"/></properties>
         <object id="1" name="dungeon.tmx#7"><properties>
          <property name="note" value="the dungeon.tmx &#233; &quot;"/>
          <property name="several">%1$s.tmx#G&#97;te
        hub.tmx#1
          %1$s.tmx#7</property>
          <property name="lock" type="class"><properties><property name="key" value="%2$s.tmx#7"/></properties></property>
          <property name="data"><![CDATA[hub.tmx#1
        dungeon.tmx#7]]></property>
          <property name="list" type="list"><item value="%2$s.tmx#7"/></property>
         </properties></object></objectgroup></map>
        """
            .replace("\n", "\r\n");
    String json =
        """
        \uFEFF{ "type":"map", "tilewidth":1, "layers":[{"layers":[{"objects":[
          {"id":1, "properties":[{"name":"n\\u00e9","type":"string","value":"..\\/hub.tmx#1\\n..\\/%1$s.tmx#G\\u0061te"},
            {"name":"lock","type":"class","value":{"key":"..\\/%1$s.tmx#7"}}]},
          {"id":2, "properties":{"old":"..\\/%1$s.tmx#7"}}]}]}] }""";
    String wide = "\uFEFF" + tmx("", object(1, "é", "to", "%s.tmx#7"));
    studio
        .put("a.tmx", xml.formatted("dungeon", "dungeon"))
        .put("town/b.tmj", json.formatted("dungeon"))
        .put("c.tmx", wide.formatted("dungeon").getBytes(UTF_16LE))
        .put(SETTINGS, "\uFEFF# Ours \\\r\nversion = 1\r\ntiled-link=a:b, \\\r\n  c:d");
    List<String> links = studio.links();

    studio.rename("dungeon.tmx", "d'or & $1, 5%2C=x.tmx");

    String name = "d'or &amp; $1, 5%2C=x";
    assertThat(studio.text("a.tmx"))
        .isEqualTo(
            xml.formatted(name, name)
                .replace("&#100;ungeon", "&#100;&apos;or &amp; $1, 5%2C=x")
                .replace("dungeon.tmx#7]]>", "d]]>'or &amp; $1, 5%2C=x<![CDATA[.tmx#7]]>"));
    assertThat(studio.text("town/b.tmj")).isEqualTo(json.formatted("d'or & $1, 5%2C=x"));
    assertThat(Files.readString(studio.folder.resolve("c.tmx"), UTF_16LE))
        .isEqualTo(wide.formatted(name));
    assertThat(studio.text(SETTINGS))
        .isEqualTo(
            """
            \uFEFF# Ours \\
            version = 2
            tiled-link=a:b, \\
              c:d
            formerly.d'or\\ &\\ $1,\\ 5%2C\\=x.tmx=dungeon.tmx
            """
                .replace("\n", "\r\n"));
    studio.map("branch.tmx", object(1, "", "to", name + ".tmx#7"));
    studio.moveByHand("branch.tmx", "branch.txt");
    studio.rename("d'or & $1, 5%2C=x.tmx", "crypt.tmx");
    assertThat(studio.links()).isEqualTo(links);
    studio.moveByHand("branch.txt", "branch.tmx");
    assertThat(studio.problems()).isEmpty();
  }

  @Test
  void thePathsWithinAMapFollowItToAnotherFolderWhoeverMovesIt() throws IOException {
    String xml =
        """
        <map width="1" height="1"><editorsettings><export target="%1$sout/d.lua"/></editorsettings>
         <tileset firstgid="1" source="%1$sstone.tsx"/>
         <tileset firstgid="9" name="own"><image source="%1$sart/own.png"/></tileset>
         <objectgroup><object id="7" name="Gate" template="%1$sgate.tx"><properties>
          <property name="music" type="file" value="%1$sdrip.ogg"/>
          <property name="words" value="drip.ogg"/>
          <property name="back" value="%1$shub.tmx#Lever"/>
          <property name="self" value="%2$s.tmx#7"/>
         </properties></object></objectgroup></map>""";
    studio
        .put("dungeon.tmx", xml.formatted("", "dungeon"))
        .put("stone.tsx", "<tileset name='stone'/>")
        .put("gate.tx", "<template><object/></template>")
        .put("drip.ogg", "")
        .put("art/own.png", "")
        .put("out/d.lua", "")
        .map("deep/hub.tmx", object(1, "Lever"));
    List<String> links = studio.links();

    studio.rename("dungeon.tmx", "deep/crypt.tmx");
    assertThat(studio.text("deep/crypt.tmx")).isEqualTo(xml.formatted("../", "crypt"));
    assertThat(studio.links()).isEqualTo(links);

    studio.moveByHand("deep/crypt.tmx", "deep/down/vault.tmx");
    assertThat(studio.rename("deep/crypt.tmx", "deep/down/vault.tmx"))
        .contains("deep/crypt.tmx: found at deep/down/vault.tmx");
    assertThat(studio.text("deep/down/vault.tmx")).isEqualTo(xml.formatted("../../", "vault"));
    assertThat(studio.links()).isEqualTo(links);

    studio.rename("deep/down/vault.tmx", "dungeon.tmx");
    assertThat(studio.text("dungeon.tmx")).isEqualTo(xml.formatted("", "dungeon"));
    assertThat(studio.text(SETTINGS))
        .endsWith("formerly.dungeon.tmx=dungeon.tmx, deep/crypt.tmx, deep/down/vault.tmx\n");
    assertThat(studio.links()).isEqualTo(links);
  }

  @Test
  void tiledsSaveAsHasMendedItsOwnPathsAndNotTheLinks() throws IOException {
    String json =
        """
        {"type":"map","tilewidth":1,"tilesets":[{"firstgid":1,"source":"../stone.tsx"}],
         "layers":[{"objects":[{"id":7,"name":"Gate","properties":[{"name":"back","value":"%shub.tmx#1"}]}]}]}""";
    studio.put("stone.tsx", "<tileset name='stone'/>").put("deep/crypt.tmj", json.formatted(""));
    Files.delete(studio.folder.resolve("dungeon.tmx"));

    studio.rename("dungeon.tmx", "deep/crypt.tmj");

    assertThat(studio.text("deep/crypt.tmj")).isEqualTo(json.formatted("../"));
    assertThat(studio.text("hub.tmx")).contains("\"deep/crypt.tmj#Gate\"");
    assertThat(studio.problems()).isEmpty();
  }

  @Test
  void aFileMemberOfAClassFollowsAJsonMap() throws IOException {
    String json =
        """
        {"type":"map","tilewidth":1,"layers":[{"image":"%1$ssky.png","properties":[
          {"name":"sound","type":"class","propertytype":"Sound","value":{"clip":"%1$sa.ogg","title":"a.ogg"}}]}]}""";
    studio
        .put("cave.json", json.formatted(""))
        .put(
            "game.tiled-project",
            """
            {"propertyTypes":[{"name":"Sound","type":"class","members":[{"name":"clip","type":"file","value":""}]}]}""");

    studio.rename("cave.json", "deep/cave.tmj");

    assertThat(studio.text("deep/cave.tmj")).isEqualTo(json.formatted("../"));
  }

  @Test
  void everyKindOfWarpIsRewrittenInItsOwnStyle() throws IOException {
    String objects =
        object(1, "", "map", "%1$s", "door", "Gate")
            + object(2, "", "map", "maps/%1$s.tmx", "door", "7")
            + object(3, "", "exit", "%1$s.tmx")
            + object(4, "", "to", "%1$s", "tx", "2", "ty", "3")
            + object(5, "", "script", "say dungeon; warp %1$s,1,2; warp hub,0,0; warp %1$s,3,3")
            + object(6, "%1$s", "portal", "Gate")
            + object(8, "dungeon", "map", "hub", "door", "1")
            + "<object id=\"9\"><properties><property name=\"f\" type=\"file\" value=\"maps/%1$s.tmx\"/></properties></object>";
    String layer =
        "<imagelayer><properties><property name=\"exit\" value=\"%1$s\"/></properties></imagelayer>";
    Files.delete(studio.folder.resolve("dungeon.tmx"));
    studio
        .map("hub.tmx", object(1, "Lever"))
        .map("maps/dungeon.tmx", object(7, "Gate"))
        .put("town.tmx", tmx(layer, objects).formatted("dungeon"))
        .put(
            SETTINGS,
            "version=2\ntiled-link=map:door, exit, to:tx:ty, @name:portal\ntiled-pattern=warp {map},{x},{y}\n");
    List<String> links = studio.links();

    studio.rename("maps/dungeon.tmx", "maps/crypt.tmx");

    assertThat(studio.text("town.tmx")).isEqualTo(tmx(layer, objects).formatted("crypt"));
    assertThat(studio.links()).isEqualTo(links);
    assertThat(studio.problems()).isEmpty();
  }

  @Test
  void aNameInCapitalsStaysSoAndIsNoGuideToTheFilesCase() throws IOException {
    studio
        .put(SETTINGS, "version=1\ntiled-link=map:door\n")
        .map("hub.tmx", object(1, "Lever", "map", "DUNGEON", "door", "7"));
    studio.moveByHand("dungeon.tmx", "crypt.tmx");
    assertThat(studio.problems().get(0).message().replace(folder(), "").replace("\"", ""))
        .endsWith("scenelink rename dungeon.tmx crypt.tmx");

    studio.rename("dungeon.tmx", "crypt.tmx");

    assertThat(studio.text("hub.tmx")).contains("\"CRYPT\"");
  }

  @Test
  void aMoveToTheNextFolderAndBackChangesNothing() throws IOException {
    String map = tmx("<tileset firstgid='1' source='stone.tsx'/>");
    studio.put("a/cave.tmx", map).put("a/stone.tsx", "<tileset name='stone'/>");

    studio.rename("a/cave.tmx", "b/cave.tmx");
    studio.rename("b/cave.tmx", "a");

    assertThat(studio.text("a/cave.tmx")).isEqualTo(map);
  }

  @Test
  void aPairGetsAFolderWhereTheNewNameIsAnotherMapsToo() throws IOException {
    studio
        .put(SETTINGS, "version=1\ntiled-link=map:door\n")
        .map("town/crypt.tmx")
        .map("hub.tmx", object(1, "Lever", "map", "dungeon", "door", "7"));

    studio.rename("dungeon.tmx", "deep/crypt.tmx");

    assertThat(studio.text("hub.tmx")).contains("\"deep/crypt\"");
  }

  @Test
  void anInheritedLinkChangesWhereAllThatInheritItAgree() throws IOException {
    String template =
        "<template><object><properties><property name='door' value='%s.tmx#7'/>"
            + "<property name='f' type='file' value='../%1$s.tmx'/></properties></object></template>";
    String types =
        """
        {"propertyTypes":[{"name":"Trap","type":"class","useAs":["object"],
          "members":[{"name":"pit","type":"string","value":"%s.tmx#Gate"}]}]}""";
    String tiles =
        "<tileset><tile id='0'><properties><property name='way' value='dungeon.tmx#7'/></properties></tile></tileset>";
    String usesTile =
        tmx("<tileset firstgid='1' source='%stiles.tsx'/>", "<object id='7' gid='1'/>");
    studio
        .put("parts/lever.tx", template.formatted("dungeon"))
        .put("game.tiled-project", types.formatted("dungeon"))
        .put("tiles.tsx", tiles)
        .map("a.tmx", "<object id='1' template='parts/lever.tx'/><object id='2' type='Trap'/>")
        .put("b.tmx", usesTile.formatted(""))
        .put("far/dungeon.tmx", usesTile.formatted("../"));
    List<String> links = studio.links();

    List<String> report = studio.rename("dungeon.tmx", "crypt.tmx");

    assertThat(studio.text("parts/lever.tx")).isEqualTo(template.formatted("crypt"));
    assertThat(studio.text("game.tiled-project")).isEqualTo(types.formatted("crypt"));
    assertThat(studio.text("tiles.tsx")).isEqualTo(tiles);
    assertThat(report).contains("b.tmx: note: It still gives the old name, which goes on working.");
    assertThat(studio.links()).isEqualTo(links);
  }

  @Test
  void aMapKeepsItsPlaceInAWorldThatListsItOrMatchesIt() throws IOException {
    String listing = "{\"maps\":[{\"fileName\":\"../%s.tmx\",\"x\":-160}],\"type\":\"world\"}";
    studio
        .put("worlds/list.world", listing.formatted("dungeon"))
        .map("land/x2-y0.tmx")
        .map("land/x3-y0.tmx")
        .put(
            "land/grid.world",
            "{\"patterns\":[{\"regexp\":\"x(\\\\d)-y(\\\\d)\",\"multiplierX\":160,\"multiplierY\":80}]}");
    List<String> places = studio.links();

    studio.rename("dungeon.tmx", "crypt.tmx");
    studio.rename("land/x2-y0.tmx", "land/meadow.tmx");
    studio.moveByHand("land/x3-y0.tmx", "marsh.tmx");
    studio.rename("land/x3-y0.tmx", "marsh.tmx");

    assertThat(studio.text("worlds/list.world")).isEqualTo(listing.formatted("crypt"));
    assertThat(studio.text("land/grid.world"))
        .contains("{\"fileName\":\"meadow.tmx\",\"height\":80,\"width\":160,\"x\":320,\"y\":0}");
    assertThat(studio.links()).isEqualTo(places);
    assertThat(studio.rename("hub.tmx", "land/x5-y1.tmx"))
        .contains("land/grid.world: note: By a pattern, the new name puts the map at 800, 80.");
  }

  @Test
  void anExportKeepsItsLinksAndItsImages() throws IOException {
    studio
        .put("tower.glb", glb(gltf("art/old%20stone.png", "dungeon.tmx#Gate")))
        .put("keep.gltf", gltf("a+b.png", "tower.glb#Door"))
        .map("yard.tmx", object(1, "", "door", "tower.glb#Door"));
    List<String> links = studio.links();

    studio.rename("dungeon.tmx", "crypt.tmx");
    List<String> report = studio.rename("tower.glb", "high/spire.glb");
    studio.rename("keep.gltf", "high");

    assertThat(report)
        .contains("keep.gltf: note: It still gives the old name, which goes on working.");
    assertThat(Files.readAllBytes(studio.folder.resolve("high/spire.glb")))
        .isEqualTo(glb(gltf("../art/old%20stone.png", "dungeon.tmx#Gate") + padding()));
    assertThat(studio.text("high/keep.gltf")).isEqualTo(gltf("../a+b.png", "tower.glb#Door"));
    assertThat(studio.text("yard.tmx")).contains("high/spire.glb#Door");
    assertThat(studio.links()).isEqualTo(links);
    assertThat(studio.problems()).isEmpty();
  }

  private static String padding() {
    return " ".repeat(-gltf("art/old%20stone.png", "dungeon.tmx#Gate").length() & 3);
  }

  @Test
  void aSecondRunRewritesWhatAnotherBranchHasBrought() throws IOException {
    studio.rename("dungeon.tmx", "cellar.tmx");
    studio.rename("cellar.tmx", "crypt.tmx");
    studio.map("new.tmx", object(1, "", "a", "dungeon.tmx#7", "b", "cellar.tmx#7"));
    assertThat(studio.problems()).isEmpty();

    assertThat(studio.rename("dungeon.tmx", "crypt.tmx")).containsExactly("new.tmx: rewritten");

    assertThat(studio.text("new.tmx"))
        .contains(object(1, "", "a", "crypt.tmx#7", "b", "crypt.tmx#7"));
  }

  @Test
  @Tag("not-under-wine") // Wine 8 does not rename a file to another case of itself.
  void onlyTheLetterCaseMayChange() throws IOException {
    List<String> links = studio.links();

    studio.rename("dungeon.tmx", "Dungeon.tmx");

    assertThat(studio.files().keySet()).contains("Dungeon.tmx");
    assertThat(studio.text("hub.tmx")).contains("Dungeon.tmx#Gate");
    assertThat(studio.links()).isEqualTo(links);
  }

  @Test
  void aNewSettingsFileLiesAmongTheLevelsAndItsLinesLeaveWithALevel() throws IOException {
    studio.moveByHand("hub.tmx", "assets/maps/hub.tmx");
    studio.moveByHand("dungeon.tmx", "assets/maps/dungeon.tmx");
    studio.map("src/test/resources/sample.tmx");

    studio.rename("assets/maps/dungeon.tmx", "assets/maps/crypt.tmx");
    assertThat(studio.text("assets/maps/" + SETTINGS)).contains("formerly.crypt.tmx=dungeon.tmx");
    studio.rename("assets/maps/crypt.tmx", "assets/deep/crypt.tmx");

    assertThat(studio.text("assets/maps/" + SETTINGS)).isEqualTo("version=2\n");
    assertThat(LevelProject.open(studio.folder.resolve("assets").toFile()).find("crypt").id())
        .isEqualTo("maps/dungeon.tmx");
    assertThat(studio.problems()).isEmpty();
  }

  @Test
  void whatCannotBeDoneIsRefusedAndChangesNothing() throws IOException {
    assertThat(studio.refusal("dungeon.tmx", "hub.tmx")).contains("There is such a file already");
    assertThat(studio.refusal("dungeon.tmx", "HUB.tmx")).startsWith("hub.tmx: There is such");
    assertThat(studio.refusal("dungeon.tmx", "crypt.tmj")).contains("End the name in .tmx");
    assertThat(studio.refusal("dungeon.tmx", "a.tmx#b.tmx")).contains("could not give this name");
    assertThat(studio.refusal("dungeon.tmx", "a\nb.tmx")).contains("line break");
    assertThat(studio.refusal("dungeon.tmx", ".crypt.tmx")).contains("hidden files");
    assertThat(studio.refusal("dungeon.tmx", "backup/crypt.tmx")).contains("backups");
    assertThat(studio.refusal("dungon.tmx", "crypt.tmx")).contains("no such file, nor crypt.tmx");
    assertThat(studio.refusal("dungon.tmx", "dungeon.tmx")).contains("seems to be another level");
    assertThat(studio.refusal("all.world", "new.world")).contains("no Tiled map or glTF file");

    studio.rename("dungeon.tmx", "crypt.tmx");
    assertThat(studio.refusal("hub.tmx", "dungeon.tmx")).contains("give this name for crypt.tmx");
    assertThat(studio.refusal("dungeon.tmx", "vault.tmx")).contains("The level is now crypt.tmx");

    studio.put("torn.tmx", "<map>\n<<<<<<< HEAD");
    assertThat(studio.refusal("crypt.tmx", "vault.tmx")).startsWith("torn.tmx:2");
  }

  @Test
  void aRenameThatWouldLeadALinkElsewhereIsRefused() throws IOException {
    studio
        .put("tower.gltf", gltf("", "dungeon.tmx#Gate"))
        .map("deep/dungeon.tmx", object(1, "Gate"));

    assertThat(studio.refusal("tower.gltf", "deep/tower.gltf"))
        .startsWith("tower.gltf:2: The link \"to\" would no longer lead where it does.");
  }

  @Test
  void checkSuggestsTheCommandForAMapThatWasRenamedWithoutIt() throws IOException {
    studio.map("other.tmx", object(7, "Well"));
    studio.moveByHand("dungeon.tmx", "the crypt.tmx");

    assertThat(studio.problems().get(0).message().replace(folder(), "").replace("\"", ""))
        .endsWith("If it was renamed, run: scenelink rename dungeon.tmx the crypt.tmx");
  }

  @Test
  void checkSuggestsNoRenameForASlip() throws IOException {
    studio.map("tower.tmx", object(1, "", "door", "dungon.tmx#Gate"));

    assertThat(studio.problems().get(0).message()).doesNotContain("rename");
  }

  @Test
  void checkRefusesANewFileWithAnOldName() throws IOException {
    studio.rename("dungeon.tmx", "crypt.tmx");
    studio.map("dungeon.tmx", object(7, "Gate"));

    assertThat(studio.problems()).hasSize(1);
    assertThat(studio.problems().get(0).isError()).isTrue();
    assertThat(studio.problems().get(0).message())
        .startsWith("dungeon.tmx is an old name of crypt.tmx");
  }

  private String folder() {
    return studio.folder.toString().replace('\\', '/') + "/";
  }
}
