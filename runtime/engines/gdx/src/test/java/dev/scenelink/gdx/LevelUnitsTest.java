package dev.scenelink.gdx;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Shape2D;
import com.badlogic.gdx.math.Vector2;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.model.LevelObject;
import java.io.File;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LevelUnitsTest {
  @TempDir File folder;

  private List<LevelObject> draw(String orientation, String objects) {
    new FileHandle(folder)
        .child("hub.tmx")
        .writeString(
            """
            <map orientation="%s" width="6" height="10" tilewidth="32" tileheight="16">
            <tileset firstgid="1" tilewidth="32" tileheight="16"><image source="tiles.png"/></tileset>
            <objectgroup name="Things">%s</objectgroup></map>
            """
                .formatted(orientation, objects),
            false);
    return LevelProject.open(folder).read("hub").objects();
  }

  private MapObjects asTmxMapLoaderReadsThem() {
    NoScreen.start();
    FileHandle file = new FileHandle(folder).child("hub.tmx");
    return new TmxMapLoader(FileHandle::new) {
      TiledMap read() {
        root = xml.parse(file);
        return loadTiledMap(file, new Parameters(), name -> new TextureRegion(NoScreen.texture()));
      }
    }.read().getLayers().get("Things").getObjects();
  }

  @ParameterizedTest
  @ValueSource(strings = {"orthogonal", "isometric", "staggered"})
  void shapesAndPlacesAreThoseOfTmxMapLoader(String orientation) {
    List<LevelObject> ours =
        draw(
            orientation,
            """
            <object id="1" x="10" y="20.5" width="30" height="40"/>
            <object id="2" x="11" y="21" width="8" height="6"><ellipse/></object>
            <object id="3" x="12" y="22"><polygon points="0,0 10,5 -3,8"/></object>
            <object id="4" x="13" y="23"><polyline points="0,0 10,-5"/></object>
            <object id="5" x="14" y="24" gid="1"/>
            """);
    MapObjects theirs = asTmxMapLoaderReadsThem();
    TiledMapTileMapObject tile = (TiledMapTileMapObject) theirs.get(4);
    LevelUnits units = new LevelUnits(1);

    assertThat(units.shape(ours.get(0)))
        .isEqualTo(((RectangleMapObject) theirs.get(0)).getRectangle());
    assertThat(units.shape(ours.get(1))).isEqualTo(((EllipseMapObject) theirs.get(1)).getEllipse());
    assertThat(((Polygon) units.shape(ours.get(2))).getTransformedVertices())
        .isEqualTo(((PolygonMapObject) theirs.get(2)).getPolygon().getTransformedVertices());
    assertThat(((Polyline) units.shape(ours.get(3))).getTransformedVertices())
        .isEqualTo(((PolylineMapObject) theirs.get(3)).getPolyline().getTransformedVertices());
    assertThat(units.position(ours.get(4))).isEqualTo(new Vector2(tile.getX(), tile.getY()));
  }

  @Test
  void aRotatedShapeTurnsClockwiseAboutItsPlace() {
    List<LevelObject> objects =
        draw(
            "orthogonal",
            """
            <object id="1" x="32" y="32" width="64" height="16" rotation="90"/>
            <object id="2" x="32" y="32" width="64" height="16" rotation="90"><ellipse/></object>
            <object id="3" x="32" y="32" width="64" height="16" rotation="90"><capsule/></object>
            <object id="4" x="32" y="32" width="16" height="16" rotation="90"><ellipse/></object>
            <object id="5" x="32" y="32"><point/></object>
            """);
    LevelUnits units = new LevelUnits(1 / 16f);
    List<Shape2D> shapes = objects.stream().map(units::shape).toList();
    List<Shape2D> bars = shapes.subList(0, 3);

    // Each hangs down from 2, 8, to the left of that point.
    assertThat(covering(bars, 1.5f, 4.1f)).isEqualTo(List.of(true, true, true));
    assertThat(covering(bars, 1.05f, 7.3f)).isEqualTo(List.of(true, false, true));
    assertThat(covering(bars, 1.05f, 7.95f)).isEqualTo(List.of(true, false, false));
    assertThat(covering(bars, 2.1f, 7.5f)).isEqualTo(List.of(false, false, false));
    assertThat(((Ellipse) shapes.get(3)).x).isWithin(1e-4f).of(1);
    assertThat(((Ellipse) shapes.get(3)).y).isWithin(1e-4f).of(7);
    assertThat(shapes.get(4)).isEqualTo(new Rectangle(2, 8, 0, 0));
    assertThat(units.bounds(objects.get(0))).isEqualTo(new Rectangle(2, 7, 4, 1));
    assertThat(units.rotation(objects.get(0))).isEqualTo(-90f);
    assertThat(units.place(objects.get(0).level())).isEqualTo(new Rectangle(0, -10, 12, 10));
  }

  private static List<Boolean> covering(List<Shape2D> shapes, float x, float y) {
    return shapes.stream().map(shape -> shape.contains(x, y)).toList();
  }

  @Test
  void aColourHasItsAlphaFirstAndAScaleMustBePositive() {
    assertThat(LevelUnits.color(0x80ff0033)).isEqualTo(Color.valueOf("ff003380"));
    assertThat(assertThrows(IllegalArgumentException.class, () -> new LevelUnits(0)))
        .hasMessageThat()
        .contains("1 / 16f");
  }
}
