package dev.scenelink.processor.testing;

import dev.scenelink.annotations.Formerly;
import java.util.ArrayList;
import java.util.List;

/** A compiled class with each kind of field. KSP would not see transient in a nested one. */
public class Vector {
  public static final Vector ZERO = new Vector();
  public float x;

  @Formerly("height")
  public float y;

  public transient float length;
  public final List<String> tags = new ArrayList<>();
  private int layer;

  public int getLayer() {
    return layer;
  }

  public void setLayer(int layer) {
    this.layer = layer;
  }
}
