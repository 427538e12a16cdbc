package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.LinkTable;

/** One link of a holder, in its scene's table or in a resolver that was made by hand. */
public final class LinkRow {
  public final LinkTable table;
  public final int row;

  LinkRow(LinkTable table, int row) {
    this.table = table;
    this.row = row;
  }

  public Place place() {
    return table.place(row);
  }
}
