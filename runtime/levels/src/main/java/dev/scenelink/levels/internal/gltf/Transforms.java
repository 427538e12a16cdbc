package dev.scenelink.levels.internal.gltf;

import dev.scenelink.levels.internal.text.Json;

/** glTF's transforms, as 4 by 4 matrices with one column after another. */
final class Transforms {
  private Transforms() {}

  /** A node's transform within its parent. */
  static double[] of(Json node) {
    if (node.get("matrix") != null) {
      return node.vector("matrix", new double[16]);
    }
    double[] move = node.vector("translation", 0, 0, 0);
    double[] turn = node.vector("rotation", 0, 0, 0, 1);
    double[] scale = node.vector("scale", 1, 1, 1);
    double x = turn[0];
    double y = turn[1];
    double z = turn[2];
    double w = turn[3];
    double[][] axes = {
      {1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
      {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
      {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}
    };
    double[] matrix = new double[16];
    for (int column = 0; column < 3; column++) {
      for (int row = 0; row < 3; row++) {
        matrix[4 * column + row] = axes[column][row] * scale[column];
      }
      matrix[12 + column] = move[column];
    }
    matrix[15] = 1;
    return matrix;
  }

  static double[] apply(double[] matrix, double[] point) {
    double[] moved = new double[3];
    for (int row = 0; row < 3; row++) {
      moved[row] = matrix[12 + row];
      for (int k = 0; k < 3; k++) {
        moved[row] += matrix[4 * k + row] * point[k];
      }
    }
    return moved;
  }

  static double[] multiply(double[] parent, double[] child) {
    double[] product = new double[16];
    for (int column = 0; column < 4; column++) {
      for (int row = 0; row < 4; row++) {
        for (int k = 0; k < 4; k++) {
          product[4 * column + row] += parent[4 * k + row] * child[4 * column + k];
        }
      }
    }
    return product;
  }
}
