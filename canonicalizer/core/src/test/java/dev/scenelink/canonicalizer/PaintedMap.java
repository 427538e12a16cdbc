package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A tilemap that a test paints, with palettes whose slots are counted and reused as Unity does. */
final class PaintedMap {
  record At(int x, int y) {}

  private static final String NOTHING = "{fileID: 0}";
  private static final Pattern CELL =
      Pattern.compile(
          "x: (-?\\d+), y: (-?\\d+), z: 0}\\s+second:\\s+m_TileIndex: (\\d+)\\s+m_TileColorIndex: (\\d+)");
  private static final Pattern SLOT = Pattern.compile("m_RefCount: (\\d+)\\s+m_Data: (.*)");

  /** Each cell's tile and colour, as the palettes spell them. */
  final Map<At, List<String>> cells =
      new TreeMap<>(Comparator.comparingInt(At::y).thenComparingInt(At::x));

  private final List<List<String>> palettes = List.of(new ArrayList<>(), new ArrayList<>());
  private int width;
  private int height;

  PaintedMap paint(int x, int y, char tile) {
    return paint(x, y, tile, 1);
  }

  PaintedMap paint(int x, int y, char tile, int red) {
    erase(x, y);
    List<String> cell =
        List.of(
            "{fileID: 11400000, guid: " + String.valueOf(tile).repeat(32) + ", type: 2}",
            "{r: " + red + ", g: 1, b: 1, a: 1}");
    for (int p = 0; p < 2; p++) {
      List<String> palette = palettes.get(p);
      if (!palette.contains(cell.get(p))) {
        int free = 0;
        while (free < palette.size() && count(p, palette.get(free)) > 0) {
          free++;
        }
        palette.add(free, cell.get(p));
        palette.subList(free + 1, Math.min(free + 2, palette.size())).clear();
      }
    }
    cells.put(new At(x, y), cell);
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
    return this;
  }

  PaintedMap erase(int x, int y) {
    cells.remove(new At(x, y));
    palettes.get(0).replaceAll(tile -> count(0, tile) == 0 ? NOTHING : tile);
    return this;
  }

  private long count(int palette, String data) {
    return cells.values().stream().filter(cell -> cell.get(palette).equals(data)).count();
  }

  String text() {
    StringBuilder text =
        new StringBuilder(Draft.HEAD + "--- !u!1839735485 &1\nTilemap:\n  m_Tiles:");
    text.append(cells.isEmpty() ? " {}\n" : "\n");
    cells.forEach(
        (at, cell) ->
            text.append(
                """
                  - first: {x: %d, y: %d, z: 0}
                    second:
                      m_TileIndex: %d
                      m_TileColorIndex: %d
                      m_TileObjectToInstantiateIndex: 65535
                """
                    .formatted(
                        at.x,
                        at.y,
                        palettes.get(0).indexOf(cell.get(0)),
                        palettes.get(1).indexOf(cell.get(1)))));
    text.append("  m_AnimatedTiles: {}\n");
    for (int p = 0; p < 2; p++) {
      text.append(p == 0 ? "  m_TileAssetArray:" : "  m_TileColorArray:");
      text.append(palettes.get(p).isEmpty() ? " []\n" : "\n");
      for (String data : palettes.get(p)) {
        text.append("  - m_RefCount: " + count(p, data) + "\n    m_Data: " + data + "\n");
      }
    }
    return text
        + "  m_Origin: {x: 0, y: 0, z: 0}\n  m_Size: {x: "
        + width
        + ", y: "
        + height
        + ", z: 1}\n";
  }

  /** Reads the cells of a file, whose counts and order must be right. */
  static Map<At, List<String>> read(String text) {
    PaintedMap map = new PaintedMap();
    List<List<MatchResult>> slots = new ArrayList<>();
    for (String part : text.split("m_TileColorArray", 2)) {
      slots.add(SLOT.matcher(part).results().toList());
    }
    List<At> order = new ArrayList<>();
    List<List<Integer>> used = List.of(new ArrayList<>(), new ArrayList<>());
    for (MatchResult cell : CELL.matcher(text).results().toList()) {
      List<String> data = new ArrayList<>();
      for (int p = 0; p < 2; p++) {
        int index = Integer.parseInt(cell.group(3 + p));
        used.get(p).add(index);
        data.add(slots.get(p).get(index).group(2));
      }
      At at = new At(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
      order.add(at);
      map.cells.put(at, data);
    }
    for (int p = 0; p < 2; p++) {
      for (int i = 0; i < slots.get(p).size(); i++) {
        assertThat(slots.get(p).get(i).group(1))
            .isEqualTo("" + Collections.frequency(used.get(p), i));
      }
    }
    assertThat(order).containsExactlyElementsIn(map.cells.keySet()).inOrder();
    return map.cells;
  }
}
