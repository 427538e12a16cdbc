package dev.scenelink.runtime.internal.life;

import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.link.PublicValues;
import java.util.List;

/** The manager, as adapters reach its parts. It gives games nothing. */
public abstract class CoreOwner {
  final Core core;

  protected CoreOwner(List<LinkEntry> entries, PublicValues values) {
    core = new Core(entries, values);
  }
}
