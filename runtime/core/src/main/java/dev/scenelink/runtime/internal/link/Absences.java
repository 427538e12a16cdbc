package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.LinkTable.WAITING;
import static dev.scenelink.runtime.internal.table.RowRefs.NONE;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.table.FailedWrite;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TableOwner;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Deals with the links whose scene is loaded and lacks their target. Each follows a forwarding
 * note, or ends if it is optional, or is reported.
 */
public final class Absences {
  /** Notes can lead in a circle if only one of two scenes was saved after a move. */
  private static final int MAX_HOPS = 64;

  private final IdIndex index;
  private final SceneDirectory scenes;
  private final Linker linker;
  private final Diagnosis diagnosis;
  private final Events events;

  public Absences(
      IdIndex index, SceneDirectory scenes, Linker linker, Diagnosis diagnosis, Events events) {
    this.index = index;
    this.scenes = scenes;
    this.linker = linker;
    this.diagnosis = diagnosis;
    this.events = events;
  }

  /** Looks at the links into some scenes. It scans a table only if one of its links waits. */
  public void settle(Collection<WantedScene> wantedScenes) {
    Set<LinkTable> tables = null;
    for (WantedScene wanted : wantedScenes) {
      if (wanted.waiting > 0 && !wanted.table.inTransit && scenes.knowsOf(wanted)) {
        tables = tables != null ? tables : new LinkedHashSet<LinkTable>();
        tables.add(wanted.table);
      }
    }
    if (tables == null) {
      return;
    }
    Set<WantedScene> asked = new HashSet<>(wantedScenes);
    for (LinkTable table : tables) {
      for (int row = 0; row < table.size(); row++) {
        if (table.state(row) == WAITING
            && table.hasObject(row)
            && asked.contains(table.wanted(row))) {
          settle(table, row, false);
        }
      }
    }
  }

  /** Looks at one link. If its target has just been {@code destroyed}, it is not coming late. */
  public void settle(LinkTable table, int row, boolean destroyed) {
    if (table.inTransit || !lacksTarget(table, row) || !linker.stands(table, row)) {
      return;
    }
    LinkAddress destination = destinationOf(table.address(row), table.scene);
    TargetTable targets = scenes.locator(destination.scene());
    TableOwner owner = targets == null || destroyed ? null : targets.owner;
    LinkId namesake = owner == null ? null : owner.choose(destination.id(), table.place(row));
    if (namesake != null) {
      destination = destinationOf(LinkAddress.of(destination.scene(), namesake), table.scene);
    }
    if (!destination.equals(table.address(row))) {
      linker.redirect(table, row, destination);
    }
    targets = table.wanted(row).targets;
    if (!lacksTarget(table, row)
        || targets == null
        || targets.leaving
        || (!destroyed && (targets.takesLateTargets || provide(targets, table.id(row))))) {
      return;
    }
    if (table.place(row).optional
        || (table.owner == targets.owner && targets.forgotten.contains(table.id(row)))) {
      linker.drop(table, row);
      return;
    }
    Defect absence = diagnosis.absence(table, row);
    if (targets.takesLateTargets && table.failedWrite(row) == null) {
      table.setFailedWrite(row, new FailedWrite(absence, null));
    }
    events.report(table, row, absence);
  }

  private static boolean provide(@Nullable TargetTable targets, LinkId id) {
    return targets != null && targets.owner != null && targets.owner.provide(id);
  }

  /** The ref of the target at an address, wherever it has moved, or {@code NONE}. */
  public int find(LinkAddress address) {
    LinkAddress now = destinationOf(address, null);
    int target = index.target(now.id());
    if (target == NONE && provide(scenes.locator(now.scene()), now.id())) {
      target = index.target(now.id());
    }
    if (target == NONE) {
      return NONE;
    }
    TargetTable targets = index.refs.targetTable(target);
    boolean there = targets.scene.name.equals(now.scene());
    return there || linker.mayHaveMoved(now.id(), new SceneKey(now.scene(), null), targets)
        ? target
        : NONE;
  }

  /**
   * Where the notes of the loaded scenes and of the progress say that the target of an address is
   * now.
   */
  public LinkAddress destinationOf(LinkAddress address, @Nullable SceneKey holders) {
    for (int hop = 0; hop < MAX_HOPS && index.target(address.id()) == NONE; hop++) {
      LinkAddress next = scenes.destinationOf(address, holders);
      if (next == null) {
        break;
      }
      address = next;
    }
    return address;
  }

  /** Makes the links that wait for an ID wait for it in another scene. */
  public void redirectAll(LinkAddress to) {
    for (int link : index.links(to.id())) {
      LinkTable table = index.refs.linkTable(link);
      int row = index.refs.row(link);
      if (table.state(row) == WAITING
          && !table.address(row).equals(to)
          && linker.stands(table, row)) {
        linker.redirect(table, row, to);
      }
    }
  }

  /** Lets the links that wait outside an instance find the copies that it has of their targets. */
  public void bringHome(LinkTable table) {
    boolean any = false;
    for (WantedScene wanted : table.wantedScenes()) {
      any |= wanted.waiting > 0 && wanted.scene.instance == null;
    }
    for (int row = 0; any && row < table.size(); row++) {
      boolean waits = table.hasObject(row) && table.state(row) == WAITING;
      LinkAddress own = waits ? linker.ownCopyOfTarget(table, row) : null;
      if (own != null && linker.stands(table, row)) {
        linker.redirect(table, row, own);
      }
    }
  }

  private boolean lacksTarget(LinkTable table, int row) {
    return table.state(row) == WAITING
        && scenes.knowsOf(table.wanted(row))
        && index.target(table.id(row)) == NONE;
  }
}
