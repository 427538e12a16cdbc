package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.ProgressKeeper;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns the entries of version 1 of the progress into today's, as their objects are seen. */
final class OldEntries {
  private final World world;

  OldEntries(World world) {
    this.world = world;
  }

  /** Joins the entries of version 1 about an object and its parts. A part's death is dropped. */
  @Nullable Entry upgrade(Node whole, SceneKey home, @Nullable Entry current) {
    Progress progress = world.progress.progress;
    Origin origin = requireNonNull(whole.origin);
    LinkId own = whole.scene.targets.idOf(whole.object);
    LinkId lasting = home.translate(origin.id());
    Entry joined = current;
    for (Node node : whole.withParts()) {
      for (LinkId id : Restorer.idsOf(node, home)) {
        Entry old = progress.of(home).entries.get(id);
        if (old == null || old.oldName == null) {
          continue;
        }
        progress.remove(old);
        joined = joined != null ? joined : progress.open(home, own != null ? own : lasting);
        join(joined, old, node);
      }
    }
    if (joined != null && joined != current && joined.id.equals(lasting)) {
      joined.key = origin.key();
      joined.marks = origin.marks();
    }
    return joined;
  }

  private void join(Entry joined, Entry old, Node node) {
    Progress progress = world.progress.progress;
    if (old.links != null) {
      for (Map.Entry<String, List<SavedLink>> field : old.links.entrySet()) {
        joined.putLinks(
            Entry.nameOf(ProgressKeeper.classNameOf(node), Entry.fieldIn(field.getKey())),
            field.getValue());
      }
    }
    String at = joined.at == null && !node.isPart() ? old.at : joined.at;
    if (at != null && old.at != null) {
      Set<LinkId> ids = new TreeSet<>(joined.otherIds);
      ids.add(old.id);
      ids.addAll(old.otherIds);
      ids.remove(joined.id);
      progress.move(joined, at, new ArrayList<>(ids));
    }
    if (old.dead && !node.isPart()) {
      progress.kill(joined);
    }
  }

  /** Reports the entries of version 1 that no object of a file has claimed. */
  void reportOldEntries(SceneProgress progress, SceneSource source) {
    Set<String> leftOut = new HashSet<>();
    Set<String> lost = new TreeSet<>();
    for (Entry entry :
        progress.hasOldEntries ? progress.entries.values() : Collections.<Entry>emptySet()) {
      if (entry.oldName != null && !entry.oldName.isEmpty()) {
        (source.find(progress.key.translate(entry.id)).length > 0 ? leftOut : lost)
            .add(entry.oldName);
      }
    }
    lost.removeAll(leftOut);
    for (String name : lost) {
      world.progress.warn(progress.key, name + " is no longer in the file.");
    }
  }
}
