package dev.scenelink.levels.model;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity in LDtk, an object in Tiled, or a node in glTF. Its place is within its level and in
 * the editor's own terms: pixels with y pointing down, or glTF's metres with y pointing up. {@code
 * toString} names it as a designer would.
 */
public interface LevelObject extends LevelProperties {
  /** What an object is drawn as. Later versions may add shapes. */
  enum Shape {
    /** A box. An LDtk entity is one, unless it is drawn as an ellipse or a tile. */
    RECTANGLE,
    /** An ellipse that fills its box. */
    ELLIPSE,
    /** A box whose shorter sides are half circles. */
    CAPSULE,
    /** A place with no size, as every glTF node is. */
    POINT,
    /** A closed line through the {@link LevelObject#points}. */
    POLYGON,
    /** An open line through the {@link LevelObject#points}. */
    POLYLINE,
    /** A box that shows a {@link LevelObject#tile}. */
    TILE,
    /** A box that shows a {@link LevelObject#text}. */
    TEXT
  }

  /**
   * The entity's identifier in LDtk, or the object's class in Tiled, which may be empty. In glTF it
   * is the custom property {@code type}, or else the name without an ending such as {@code .001}.
   */
  String type();

  /** The name, which may be empty. In LDtk it is the value of a text field called "name". */
  String name();

  /**
   * The iid in LDtk, or the number in Tiled. In glTF it is the lasting ID from the Blender add-on,
   * or else the name. Where a collection's instances repeat that, the instance's id comes first, as
   * in {@code North/Door}.
   */
  String id();

  /** The index among a glTF file's nodes, by which an engine's loader knows it. Otherwise -1. */
  int node();

  /** The name of the object's layer. In glTF it is that of the parent node, if there is one. */
  String layer();

  /**
   * The x of the entity's pivot, of Tiled's position or of the node's origin. The offsets of layers
   * and the transforms of parents are applied. In an isometric map, x and y run along the grid.
   */
  float x();

  /**
   * See {@link #x}. In Tiled it is the top of a box, but of a tile it is the point that its tileset
   * aligns objects by, which is usually at the bottom. The {@link #bounds} allow for that.
   */
  float y();

  /** See {@link #x}. It is 0 except in glTF. */
  float z();

  /** The width, which is 0 for a point and in glTF. */
  float width();

  /** The height, which is 0 for a point and in glTF. */
  float height();

  /** Tiled's rotation, in degrees clockwise. It is 0 in other editors. */
  float rotation();

  /** The corners of a Tiled polygon or polyline, as x and y in turn, relative to the object. */
  float[] points();

  /** What it is drawn as. */
  Shape shape();

  /**
   * The box in which the editor draws it, in the level's pixels, before any {@link #rotation} about
   * its place. A pivot, a tile's alignment and offset, and an isometric projection are applied.
   */
  LevelBounds bounds();

  /** False if the designer has hidden this object itself. Its {@link #inLayer layer} may be too. */
  boolean visible();

  /** The tile that it shows, or null. */
  @Nullable LevelTile tile();

  /** The words of a Tiled text object. It is empty for other objects. */
  String text();

  /** The tags of an LDtk entity. It is empty in other editors. */
  List<String> tags();

  /**
   * The colour that the editor draws it in, as {@code 0xAARRGGBB}, or 0 if none is chosen. In Tiled
   * it is the text's, or the class's, or else the layer's. A level's is its background.
   */
  int color();

  /** Its layer. A level's root and a glTF node have one with no properties and no objects. */
  LevelLayer inLayer();

  /** The level that this object is drawn in. */
  LevelInfo level();

  /** The path of the file that has this object. */
  String file();

  /** The object's line in that file, from 1. It is 0 in a binary file. */
  int line();

  /** Where links find this object. It follows from the file, and so is the same in every run. */
  LinkAddress address();

  /**
   * The other IDs that lead here and nowhere else: those of its names, and the one by which older
   * saves know an object that has no id of its own.
   */
  List<LinkId> aliases();

  /**
   * The IDs of this object's names that other objects of its level have too. A link to one of them
   * gets the object whose class fits its field.
   */
  List<LinkId> sharedAliases();

  /** The links that the designer drew or typed from this object. */
  List<LevelReference> references();
}
