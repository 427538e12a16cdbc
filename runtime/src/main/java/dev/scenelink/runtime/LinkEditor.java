package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Makes, ends and inspects single links for game code. */
final class LinkEditor {
  private final Linker linker;
  private final SceneSearch search;
  private final Object holder;
  private final String field;

  LinkEditor(Linker linker, Object holder, String field) {
    this.linker = linker;
    this.search = new SceneSearch(linker);
    this.holder = holder;
    this.field = field;
  }

  void link(Object target) {
    LinkTable table = requireTable();
    TargetTable targets = tableOfTarget(target);
    int[] old = rowsOfField(table);
    Place place = bind(table);
    Defect defect = place.defect(holder);
    defect = defect != null ? defect : place.misfit(target);
    if (defect != null) {
      place.retire();
      throw new LinkProblem(table, holder, field, defect).toException("Nothing was linked.");
    }
    for (int row : old) {
      linker.endLink(table, row);
    }
    if (table.owner != null && !table.owner.linksInto(targets.owner)) {
      place.set(holder, target);
      place.retire();
    } else {
      LinkId id =
          targets.owner != null ? targets.owner.idFor(target) : targets.id(targets.rowOf(target));
      linker.addLink(table, holder, place, targets.scene, id);
    }
  }

  void unlink() {
    LinkTable table = requireTable();
    int[] rows = rowsOfField(table);
    Place place = bind(table);
    Defect defect = place.defect(holder);
    for (int row : rows) {
      linker.endLink(table, row);
    }
    try {
      if (defect == null && place.get(holder) != null) {
        place.set(holder, null);
      } else if (defect != null && rows.length == 0) {
        checkNamesList(table, defect, "Nothing was unlinked.");
      }
    } finally {
      place.retire();
    }
  }

  LinkState state() {
    LinkTable table = findTable();
    LinkState worst = LinkState.NONE;
    int[] rows = table == null ? new int[0] : rowsOfField(table);
    for (int row : rows) {
      LinkState state = linker.diagnosis.stateOf(requireNonNull(table), row);
      if (worst == LinkState.NONE
          || (worst == LinkState.LINKED && state != LinkState.NONE)
          || state == LinkState.BROKEN) {
        worst = state;
      }
    }
    if (table != null && rows.length == 0) {
      Place place = linker.binder.bind(table, holder, field, new Binder.Siblings());
      if (place instanceof MissingPlace) {
        checkNamesList(table, ((MissingPlace) place).defect, "There is no such link.");
      }
    }
    return worst;
  }

  /** A name that no link has must be a mistake, unless it is that of a whole list. */
  private void checkNamesList(LinkTable table, Defect defect, String refusal) {
    FieldPlace whole = linker.binder.classOf(holder).field(field);
    if (whole == null || !whole.hasSlots()) {
      throw new LinkProblem(table, holder, field, defect).toException(refusal);
    }
  }

  private Place bind(LinkTable table) {
    return linker.binder.bind(table, holder, field, linker.binder.siblingsOf(table, holder));
  }

  /** The row of the field, or those of all its slots. */
  private int[] rowsOfField(LinkTable table) {
    String key = linker.binder.currentKey(table, holder, field);
    FieldPlace whole = linker.binder.classOf(holder).field(field);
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

  private LinkTable requireTable() {
    LinkTable table = findTable();
    return table != null ? table : search.require(holder).links;
  }

  /** The holder's resolver, if it can be found without listing all objects. */
  private @Nullable LinkTable findTable() {
    LoadedScene<?> scene = search.quickSceneOf(holder);
    if (scene != null) {
      return scene.links;
    }
    for (LinkTable table : linker.scenes.resolvers()) {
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
    for (TargetTable table : linker.scenes.locators()) {
      if (table.rowOf(target) >= 0) {
        return table;
      }
    }
    return search.require(target).targets;
  }
}
