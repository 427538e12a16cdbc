package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.internal.link.Absences;
import dev.scenelink.runtime.internal.link.Diagnosis;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.MissingPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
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
  private final SceneList scenes;
  private final SceneDirectory directory;
  private final RowBinder binder;
  private final HolderRows rows;
  private final TargetIds ids;
  private final Messages messages;

  LinkQueries(Linking linking, SceneList scenes, HolderRows rows, TargetIds ids) {
    this.index = linking.index;
    this.diagnosis = linking.diagnosis;
    this.absences = linking.absences;
    this.scenes = scenes;
    this.directory = linking.directory;
    this.binder = linking.rowBinder;
    this.rows = rows;
    this.ids = ids;
    this.messages = linking.messages;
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
    Place place = placeOf(rows.tableFor(tables, holder, field), holder, field);
    Object value = place.get(holder);
    if (value instanceof Landmark) {
      return ((Landmark) value).address();
    }
    TargetTable targets = value == null ? null : ids.tableOf(value);
    return value == null || targets == null ? null : ids.addressOf(targets, value, place, null);
  }

  public LinkAddress addressOf(Object object) {
    return object instanceof Landmark
        ? ((Landmark) object).address()
        : ids.addressOf(ids.requireTableOf(object), object, null, null);
  }

  public @Nullable Object find(LinkAddress address) {
    int target = absences.find(address);
    return target == RowRefs.NONE ? null : index.refs.object(target);
  }

  /** An object if it has a type, or else its one part that does, or null. */
  public <T> @Nullable T partOf(Object target, Class<T> type) {
    Node node = type.isInstance(target) ? null : scenes.members.get(target);
    T found = type.isInstance(target) ? type.cast(target) : null;
    for (Object part : node == null ? Collections.emptyList() : node.parts()) {
      if (type.isInstance(part) && found != null) {
        throw new LinkException(
            "Several parts of "
                + messages.describe(requireNonNull(node).scene.targets, target)
                + " are a "
                + type.getName()
                + ". Ask for a narrower type, or for the object itself.");
      }
      found = type.isInstance(part) ? type.cast(part) : found;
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
    List<TargetTable> tables = new ArrayList<>(directory.handMadeLocators.of(target));
    Node node = scenes.inPlay(target);
    if (node != null) {
      tables.add(0, node.scene.targets);
    }
    for (TargetTable targets : tables) {
      for (int row : targets.rowsOf(target)) {
        diagnosis.listLinksTo(targets.id(row), null, links);
      }
      for (int row :
          node == null || !node.isPart() ? new int[0] : targets.rowsOf(node.whole.object)) {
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
