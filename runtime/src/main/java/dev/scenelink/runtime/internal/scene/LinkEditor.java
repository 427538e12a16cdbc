package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.internal.link.Diagnosis;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.IntList;
import dev.scenelink.runtime.internal.place.MissingPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotLists;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import org.jspecify.annotations.Nullable;

/** Makes, ends and inspects single links for game code. */
public final class LinkEditor {
  private final Linker linker;
  private final RowBinder binder;
  private final Diagnosis diagnosis;
  private final SceneDirectory directory;
  private final SceneSearch search;
  private final TargetIds ids;
  private final Messages messages;

  public LinkEditor(
      Linker linker,
      RowBinder binder,
      Diagnosis diagnosis,
      SceneDirectory directory,
      SceneSearch search,
      TargetIds ids,
      Messages messages) {
    this.linker = linker;
    this.binder = binder;
    this.diagnosis = diagnosis;
    this.directory = directory;
    this.search = search;
    this.ids = ids;
    this.messages = messages;
  }

  public void link(Object holder, String field, Object target) {
    LinkTable table = requireTable(holder);
    TargetTable targets = tableOfTarget(target);
    int[] old = rowsOfField(table, holder, field);
    Place place = bind(table, holder, field);
    Defect defect = place.defect(holder);
    defect = defect != null ? defect : place.misfit(target);
    if (defect != null) {
      place.retire();
      throw Messages.refusal("Nothing was linked.", messages.problem(table, holder, field, defect));
    }
    for (int row : old) {
      linker.endLink(table, row);
    }
    LoadedScene<?> scene = LoadedScene.of(table);
    LoadedScene<?> home = LoadedScene.of(targets);
    if (scene != null && !scene.linksInto(home)) {
      place.set(holder, target);
      place.retire();
    } else {
      LinkId id = home != null ? ids.idFor(home, target) : targets.id(targets.rowOf(target));
      linker.addLink(table, holder, place, targets.scene, id);
    }
  }

  public void unlink(Object holder, String field) {
    LinkTable table = requireTable(holder);
    int[] rows = rowsOfField(table, holder, field);
    Place place = bind(table, holder, field);
    Defect defect = place.defect(holder);
    for (int row : rows) {
      linker.endLink(table, row);
    }
    try {
      if (defect == null && place.get(holder) != null) {
        place.set(holder, null);
      } else if (defect != null && rows.length == 0) {
        checkNamesList(table, holder, field, defect, "Nothing was unlinked.");
      }
    } finally {
      place.retire();
    }
  }

  public LinkState state(Object holder, String field) {
    LinkTable table = findTable(holder);
    LinkState worst = LinkState.NONE;
    int[] rows = table == null ? new int[0] : rowsOfField(table, holder, field);
    for (int row : rows) {
      LinkState state = diagnosis.stateOf(requireNonNull(table), row);
      if (worst == LinkState.NONE
          || (worst == LinkState.LINKED && state != LinkState.NONE)
          || state == LinkState.BROKEN) {
        worst = state;
      }
    }
    if (table != null && rows.length == 0) {
      Place place = binder.bind(table, holder, field, new SlotLists());
      if (place instanceof MissingPlace) {
        checkNamesList(
            table, holder, field, ((MissingPlace) place).defect, "There is no such link.");
      }
    }
    return worst;
  }

  /** A name that no link has must be a mistake, unless it is that of a whole list. */
  private void checkNamesList(
      LinkTable table, Object holder, String field, Defect defect, String refusal) {
    FieldPlace whole = binder.classOf(holder).field(field);
    if (whole == null || !whole.hasSlots()) {
      throw Messages.refusal(refusal, messages.problem(table, holder, field, defect));
    }
  }

  private Place bind(LinkTable table, Object holder, String field) {
    return binder.bind(table, holder, field, binder.listsOf(table, holder));
  }

  /** The row of the field, or those of all its slots. */
  private int[] rowsOfField(LinkTable table, Object holder, String field) {
    String key = binder.currentKey(table, holder, field);
    FieldPlace whole = binder.classOf(holder).field(field);
    IntList rows = new IntList();
    for (int row : table.rowsOf(holder)) {
      Place place = table.place(row);
      SlotList list = place instanceof SlotPlace ? ((SlotPlace) place).list : null;
      if (list != null) {
        list.catchUp();
      }
      if ((list != null && list.field == whole) || place.key().equals(key)) {
        rows.add(row);
      }
    }
    return rows.toArray();
  }

  private LinkTable requireTable(Object holder) {
    LinkTable table = findTable(holder);
    return table != null ? table : search.require(holder).links;
  }

  /** The holder's resolver, if it can be found without listing all objects. */
  private @Nullable LinkTable findTable(Object holder) {
    LoadedScene<?> scene = search.quickSceneOf(holder);
    if (scene != null) {
      return scene.links;
    }
    for (LinkTable table : directory.resolvers()) {
      if (table.knows(holder)) {
        return table;
      }
    }
    return null;
  }

  private TargetTable tableOfTarget(Object target) {
    LoadedScene<?> scene = search.quickSceneOf(target);
    if (scene != null) {
      return scene.targets;
    }
    for (TargetTable table : directory.locators()) {
      if (table.rowOf(target) >= 0) {
        return table;
      }
    }
    return search.require(target).targets;
  }
}
