package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.internal.link.Absences;
import dev.scenelink.runtime.internal.link.Diagnosis;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.Parts;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.MissingPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers game code's questions about links and addresses. */
public final class LinkQueries {
  private final IdIndex index;
  private final Diagnosis diagnosis;
  private final Absences absences;
  private final Parts parts;
  private final RowBinder binder;
  private final HolderRows rows;
  private final TargetIds ids;
  private final Messages messages;

  public LinkQueries(
      IdIndex index,
      Diagnosis diagnosis,
      Absences absences,
      Parts parts,
      RowBinder binder,
      HolderRows rows,
      TargetIds ids,
      Messages messages) {
    this.index = index;
    this.diagnosis = diagnosis;
    this.absences = absences;
    this.parts = parts;
    this.binder = binder;
    this.rows = rows;
    this.ids = ids;
    this.messages = messages;
  }

  public LinkState state(Object holder, String field) {
    List<LinkTable> tables = rows.tablesOf(holder);
    LinkState worst = LinkState.NONE;
    if (tables.isEmpty()) {
      return worst;
    }
    List<LinkRow> links = rows.rowsOfField(tables, holder, field);
    for (LinkRow link : links) {
      LinkState state = diagnosis.stateOf(link.table, link.row);
      if (worst == LinkState.NONE
          || (worst == LinkState.LINKED && state != LinkState.NONE)
          || state == LinkState.BROKEN) {
        worst = state;
      }
    }
    if (links.isEmpty() && !isList(holder, field)) {
      placeOf(tables.get(0), holder, field);
    }
    return worst;
  }

  public @Nullable LinkAddress addressOf(Object holder, String field) {
    List<LinkTable> tables = rows.requireTablesOf(holder);
    if (!isList(holder, field)) {
      for (LinkRow link : rows.rowsOfField(tables, holder, field)) {
        if (diagnosis.stands(link.table, link.row)) {
          return link.table.address(link.row);
        }
      }
    }
    Object value = placeOf(rows.tableFor(tables, holder, field), holder, field).get(holder);
    TargetTable targets = value == null ? null : ids.findTableOf(value);
    return value == null || targets == null
        ? null
        : targets.scene.address(ids.idFor(targets, value));
  }

  public @Nullable Object find(LinkAddress address) {
    int target = absences.find(address);
    return target == RowRefs.NONE ? null : index.refs.object(target);
  }

  public <T> @Nullable T find(LinkAddress address, Class<T> type) {
    int ref = absences.find(address);
    if (ref == RowRefs.NONE) {
      return null;
    }
    Object target = index.refs.object(ref);
    Table table = index.refs.table(ref);
    if (type.isInstance(target)) {
      return type.cast(target);
    }
    T found = null;
    for (Object part :
        table.owner == null ? Collections.emptyList() : table.owner.engine().partsOf(target)) {
      if (type.isInstance(part)) {
        if (found != null) {
          throw new LinkException(
              "Several parts of "
                  + messages.describe(table, target)
                  + " are a "
                  + type.getName()
                  + ". Ask for a narrower type, or for the object itself.");
        }
        found = type.cast(part);
      }
    }
    return found;
  }

  public List<LinkInfo> linksOf(Object holder) {
    List<LinkInfo> links = new ArrayList<>();
    for (LinkTable table : rows.tablesOf(holder)) {
      for (int row : table.rowsOf(holder)) {
        diagnosis.list(table, row, links);
      }
    }
    Collections.sort(links, (a, b) -> SlotRules.compare(a.field(), b.field()));
    return links;
  }

  public List<LinkInfo> linksTo(Object target) {
    List<LinkInfo> links = new ArrayList<>();
    for (TargetTable targets : ids.knownTablesOf(target)) {
      for (int row : targets.rowsOf(target)) {
        diagnosis.listLinksTo(targets.id(row), null, links);
      }
      Object whole = parts.wholeOf(targets, target);
      for (int row : whole == null ? new int[0] : targets.rowsOf(whole)) {
        diagnosis.listLinksTo(targets.id(row), target, links);
      }
    }
    return links;
  }

  public List<LinkInfo> linksWaitingFor(LinkAddress address) {
    List<LinkInfo> links = new ArrayList<>();
    diagnosis.listLinksTo(address.id(), null, links);
    return links;
  }

  private boolean isList(Object holder, String field) {
    FieldPlace whole = binder.classOf(holder).field(field);
    return whole != null && whole.hasSlots();
  }

  /** A place that belongs to no link. A name that leads to none must be a mistake. */
  private Place placeOf(LinkTable table, Object holder, String field) {
    Place place = binder.bind(table, holder, field);
    if (place instanceof MissingPlace) {
      throw Messages.refusal(
          "There is no such link.",
          messages.problem(table, holder, field, ((MissingPlace) place).defect));
    }
    return place;
  }
}
