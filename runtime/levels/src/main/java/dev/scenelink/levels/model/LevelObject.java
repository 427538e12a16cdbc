package dev.scenelink.levels.model;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.List;

/**
 * An entity in LDtk, an object in Tiled, or a node in glTF. Its place is within its level and in
 * the editor's own terms: pixels with y pointing down, or glTF's metres with y pointing up. {@code
 * toString} names it as a designer would.
 */
public interface LevelObject extends LevelProperties {
  /**
   * The entity's identifier in LDtk, or the object's class in Tiled, which may be empty. In glTF it
   * is the custom property {@code type}, or else the name without an ending such as {@code .001}.
   */
  String type();

  /** The name, which may be empty. In LDtk it is the value of a text field called "name". */
  String name();

  /** The iid in LDtk, the number in Tiled, or the name in glTF. */
  String id();

  /** The name of the object's layer. In glTF it is that of the parent node, if there is one. */
  String layer();

  /**
   * The x of the entity's pivot, of Tiled's position or of the node's origin. The offsets of layers
   * and the transforms of parents are applied.
   */
  float x();

  /** See {@link #x}. In Tiled it is the top of a shape, but the bottom of a tile. */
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

  /** The level that this object is drawn in. */
  LevelInfo level();

  /** The path of the file that has this object. */
  String file();

  /** The object's line in that file, from 1. It is 0 in a binary file. */
  int line();

  /** Where links find this object. It follows from the file, and so is the same in every run. */
  LinkAddress address();

  /** The other IDs that lead here: that of a Tiled object's name, if no other object has it. */
  List<LinkId> aliases();

  /** The links that the designer drew or typed from this object. */
  List<LevelReference> references();
}
