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
