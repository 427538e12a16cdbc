package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Editors.object;
import static dev.scenelink.check.Editors.tmx;
import static dev.scenelink.check.Game.DOOR;
import static dev.scenelink.check.Game.GATE;
import static dev.scenelink.check.Game.link;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** The report and the graphs. */
final class OutputTest {
  private Game game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  private void writeAGameWithOneOfEachResult() throws IOException {
    ForwardingNote note =
        new ForwardingNote(LinkAddress.of("dungeon", DOOR), LinkAddress.of("crypt", DOOR));
    game.noted("dungeon.scene", "dungeon", null, note);
    game.scene("crypt.j3o", "crypt", DOOR, link("key", "dungeon", GATE));
    game.scene("inn.json", "inn", null, link("door", "dungeon", DOOR));
    game.write(
        "maps/hub.tmx",
        tmx(object(7, "Lever", "door", "hub.tmx#Gate", "exit", "sky.tmx#1"), object(8, "Gate")));
  }

  private static String frozen(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/version-1", name)).replace("\r", "");
  }

  /** Messages may be reworded within a version. */
  @Test
  void theReportIsThatOfVersion1() throws IOException {
    writeAGameWithOneOfEachResult();
    StringWriter out = new StringWriter();

    game.check().writeReport(out);

    String report = out.toString().replace(game.folder.toString().replace('\\', '/') + "/", "");
    String message = "\"message\": \".+";
    assertThat(report.replaceAll(message, ""))
        .isEqualTo(frozen("report.json").replaceAll(message, ""));
  }

  @Test
  void theJsonGraphIsThatOfVersion1() throws IOException {
    writeAGameWithOneOfEachResult();

    assertThat(game.graph(GraphFormat.JSON)).isEqualTo(frozen("graph.json"));
  }

  @Test
  void mermaidWarnsPastItsLimit() throws IOException {
    for (int arrows = 500; arrows <= 501; arrows++) {
      String links =
          IntStream.range(0, arrows)
              .mapToObj(i -> i + ".tmx#1")
              .collect(Collectors.joining("&#10;"));
      game.write("hub.tmx", tmx(object(1, "Lever", "doors", links)));

      assertThat(game.check().writeGraph(GraphFormat.MERMAID, new StringWriter()))
          .hasSize(arrows - 500);
    }
  }

  @Test
  void namesStayText() throws Exception {
    String name = "<b>\"%s\\N&lt;]";
    game.scene("hub.j3o", name + "\u0001\n", null, link("door", name, DOOR));

    assertThat(game.graph(GraphFormat.MERMAID)).doesNotContainMatch("<b|&|\\\\|%");
    assertThat(game.graph(GraphFormat.DOT))
        .contains("[label=\"<b>\\\"%s\\\\N&amp;lt;] (missing)\"");
    assertThat(game.graph(GraphFormat.JSON)).contains("\"<b>\\\"%s\\\\N&lt;]\\u0001\\n\"");
    assertThat(drawn("text", "name broken").get(0).getTextContent()).isEqualTo(name);
    assertThat(game.check().problems().get(0).message()).doesNotContain("\n");
  }

  @Test
  void levelsAndObjectsAreAtTheirPlaces() throws Exception {
    game.write("castle.ldtk", Editors.ldtk(Editors.DUNGEON, Editors.DOOR_IID));

    // Levels of 200 pixels are drawn 240 wide, from the corner at 30, 110.
    assertThat(places(drawn("rect", "scene linked"), "x", "y"))
        .containsExactly("30 170", "270 110");
    assertThat(places(drawn("circle", "end"), "cx", "cy")).containsExactly("90 278", "390 230");
    assertThat(drawn("path", "between").get(1).getAttribute("d")).matches("M90 278C.* 390 230");
  }

  @Test
  void aTiledWorldPlacesItsMapsAndLinksThereAndBackShareAnArrow() throws Exception {
    game.write("a.tmx", tmx(object(1, "East", "to", "b.tmx#West")));
    game.write("b.tmx", tmx(object(1, "West", "to", "a.tmx#East")));
    game.write(
        "land.world",
        """
        {"type": "world", "maps": [{"fileName": "a.tmx", "x": 0, "y": 100}, {"fileName": "b.tmx", "x": 50, "y": 0}]}
        """);

    assertThat(places(drawn("rect", "scene linked"), "x", "y"))
        .containsExactly("30 350", "150 110");
    assertThat(drawn("path", "between").stream().map(path -> path.hasAttribute("marker-start")))
        .containsExactly(false, true);
  }

  @Test
  void hoveringOverAnArrowOrItsEndsNamesTheField() throws Exception {
    game.write("a.tmx", tmx(object(1, "Lever", "opens", "b.tmx#Gate", "rings", "b.tmx#Gate")));
    game.write("b.tmx", tmx(object(1, "Gate")));

    assertThat(drawn("text", "field").stream().map(Element::getTextContent))
        .containsExactly("opens, rings");
    assertThat(drawn("circle", "end")).hasSize(2);
    for (Element dot : drawn("circle", "end")) {
      assertThat(dot.getTextContent()).containsMatch("Lever.*opens.*Gate.*; .*rings");
    }
  }

  @Test
  void brokenLinksAreRedAndSayWhy() throws Exception {
    writeAGameWithOneOfEachResult();

    assertThat(drawn("path", "broken").stream().skip(1).map(Element::getTextContent))
        .containsExactly(
            "\"Lever\" (id 7), exit \u2192 1 in maps/sky.tmx: missing_scene",
            "\"Thing\" (Node), key \u2192 " + GATE + " in dungeon: missing_target");
    assertThat(drawn("rect", "missing")).hasSize(1);
  }

  @Test
  void aTileIsDrawnWhereItsTilesetAlignsIt() throws IOException {
    String map =
        """
        <map width="10" height="10" tilewidth="10" tileheight="10">
        <tileset firstgid="1" tilewidth="10" tileheight="10" objectalignment="center"/>
        <objectgroup><object id="1" name="Gate" %s/></objectgroup></map>
        """;
    List<String> drawings = new ArrayList<>();
    for (String place :
        List.of("gid='1' x='25' y='45'", "x='20' y='40' width='10' height='10'", "gid='1'")) {
      game.write("hub.tmx", map.formatted(place));
      StringWriter out = new StringWriter();
      game.check().writeGraph(GraphFormat.SVG, out);
      drawings.add(out.toString());
    }

    assertThat(drawings.get(0)).isEqualTo(drawings.get(1));
    assertThat(drawings.get(0)).isNotEqualTo(drawings.get(2));
  }

  @Test
  void theManualShowsTheMapOfTheCastle() throws IOException {
    StringWriter out = new StringWriter();

    Check.of(List.of(Path.of("src/test/resources/castle"))).writeGraph(GraphFormat.SVG, out);

    assertThat(out.toString().replace("src/test/resources/", ""))
        .isEqualTo(Files.readString(Path.of("../../docs/images/world.svg")).replace("\r", ""));
  }

  private static List<String> places(List<Element> shapes, String x, String y) {
    return shapes.stream()
        .map(shape -> shape.getAttribute(x) + " " + shape.getAttribute(y))
        .toList();
  }

  /** The map's elements of one style. The first path of each style is in the legend. */
  private List<Element> drawn(String tag, String style) throws Exception {
    InputSource svg = new InputSource(new StringReader(game.graph(GraphFormat.SVG)));
    NodeList all =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(svg)
            .getElementsByTagName(tag);
    return IntStream.range(0, all.getLength())
        .mapToObj(i -> (Element) all.item(i))
        .filter(element -> element.getAttribute("class").equals(style))
        .toList();
  }
}
