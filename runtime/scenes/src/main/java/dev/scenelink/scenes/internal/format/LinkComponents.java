package dev.scenelink.scenes.internal.format;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.scenes.internal.values.FieldNames;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * The locators and resolvers of a file: two components that exist only there, and hold the link
 * records of their object's parts. The forwarding notes in SceneRoots are read and written here
 * too.
 */
public final class LinkComponents {
  static final String LOCATOR = "scenelink/locator";
  static final String RESOLVER = "scenelink/resolver";

  /** One line of a locator. */
  public record Target(Object object, LinkId id, int line) {}

  /** One line of a resolver. */
  public record Link(Object holder, SavedLink saved, int line) {}

  /** One line of the forwarding notes. */
  public record Note(ForwardingNote note, int line) {}

  public final List<Note> notes = new ArrayList<>();
  public final List<Target> targets = new ArrayList<>();
  public final List<Link> links = new ArrayList<>();

  static boolean isOne(String componentId) {
    return componentId.equals(LOCATOR) || componentId.equals(RESOLVER);
  }

  /** An unknown component would be kept, but the links in it would be lost to the game. */
  static void refuseMisspelt(String unknownId, Node script) {
    if (unknownId.toLowerCase(Locale.ROOT).startsWith("scenelink/")) {
      throw Refusal.expected(LOCATOR + " or " + RESOLVER, script);
    }
  }

  /** The list of forwarding notes, in an order that does not depend on when they were made. */
  static Node notes(List<ForwardingNote> notes) {
    Comparator<ForwardingNote> order = Comparator.comparing(note -> note.from().id());
    return new Node.Sequence(
        notes.stream()
            .distinct()
            .sorted(
                order
                    .thenComparing(note -> note.from().scene())
                    .thenComparing(note -> note.to().toString()))
            .map(LinkComponents::noteRow)
            .toList(),
        false,
        0);
  }

  private static Node noteRow(ForwardingNote note) {
    Field id = new Field("id", text(note.from().id()));
    Field from = new Field("from", Node.Scalar.string(note.from().scene()));
    Field to = new Field("to", Node.Scalar.string(note.to().scene()));
    return note.from().id().equals(note.to().id())
        ? row(id, from, to)
        : row(id, from, to, new Field("as", text(note.to().id())));
  }

  /** Takes the forwarding notes from the fields of SceneRoots. */
  void readNotes(NamedValues roots) {
    for (Node item : roots.list(FieldNames.MOVED)) {
      NamedValues row = NamedValues.of(item);
      LinkId id = parseId(scalar(row, "id"));
      LinkAddress from = LinkAddress.of(scalar(row, "from").text(), id);
      String to = scalar(row, "to").text();
      LinkId newId = row.take("as") == null ? id : parseId(scalar(row, "as"));
      row.refuseRest();
      notes.add(new Note(new ForwardingNote(from, LinkAddress.of(to, newId)), item.line()));
    }
  }

  /** The fields of an object's locator. */
  static List<Field> locator(PlannedObject owner) {
    List<Node> rows = new ArrayList<>();
    for (LinkRecord record : owner.records) {
      if (record.id() != null) {
        SortedSet<LinkId> ids = new TreeSet<>(record.aliases());
        ids.add(record.id());
        for (LinkId id : ids) {
          rows.add(
              row(new Field("object", Node.Ref.to(record.object())), new Field("id", text(id))));
        }
      }
    }
    return component(owner, LOCATOR, "targets", rows);
  }

  /** The fields of an object's resolver. */
  static List<Field> resolver(PlannedObject owner) {
    List<Node> rows = new ArrayList<>();
    for (LinkRecord record : owner.records) {
      for (SavedLink link : record.links()) {
        rows.add(
            row(
                new Field("holder", Node.Ref.to(record.object())),
                new Field("field", Node.Scalar.string(link.field())),
                new Field("scene", Node.Scalar.string(link.scene())),
                new Field("id", text(link.target()))));
      }
    }
    return component(owner, RESOLVER, "links", rows);
  }

  private static Node text(LinkId id) {
    return Node.Scalar.plain(id.toString());
  }

  private static Node row(Field... fields) {
    return new Node.Mapping(List.of(fields), true, 0);
  }

  private static List<Field> component(
      PlannedObject owner, String id, String name, List<Node> rows) {
    List<Field> fields = FieldNames.componentHeader(owner.own(), id);
    fields.add(new Field(name, new Node.Sequence(rows, false, 0)));
    return fields;
  }

  /** Reads one locator or resolver. {@code objects} finds the object that a reference leads to. */
  public void read(String componentId, NamedValues fields, Function<Node, Object> objects) {
    boolean locator = componentId.equals(LOCATOR);
    for (Node item : fields.list(locator ? "targets" : "links")) {
      NamedValues row = NamedValues.of(item);
      Object object = objects.apply(row.require(locator ? "object" : "holder"));
      if (locator) {
        targets.add(new Target(object, parseId(scalar(row, "id")), item.line()));
      } else {
        String field = scalar(row, "field").text();
        String scene = scalar(row, "scene").text();
        LinkId id = parseId(scalar(row, "id"));
        links.add(new Link(object, new SavedLink(field, scene, id), item.line()));
      }
      row.refuseRest();
    }
    fields.refuseRest();
  }

  private static Node.Scalar scalar(NamedValues row, String name) {
    Node node = row.require(name);
    if (node instanceof Node.Scalar scalar && !scalar.text().isEmpty()) {
      return scalar;
    }
    throw Refusal.expected("the " + name, node);
  }

  private static LinkId parseId(Node.Scalar text) {
    try {
      return LinkId.parse(text.text());
    } catch (IllegalArgumentException e) {
      throw Refusal.expected("a link ID of 32 hexadecimal digits", text);
    }
  }

  /**
   * What was read, as one record for each object. From version 2 on an object may have several IDs,
   * as it does when two branches that each gave it one are merged.
   */
  List<LinkRecord> toRecords(int version) {
    List<Draft> drafts = new ArrayList<>();
    IdentityHashMap<Object, Draft> byObject = new IdentityHashMap<>();
    Function<Object, Draft> newDraft =
        object -> {
          drafts.add(new Draft(object));
          return drafts.get(drafts.size() - 1);
        };
    for (Target target : targets) {
      Draft draft = byObject.computeIfAbsent(target.object, newDraft);
      if (!draft.ids.isEmpty() && version < 2) {
        throw new Refusal(
            target.line, "This object has an ID already. Delete one of its two lines.");
      }
      draft.ids.add(target.id);
    }
    for (Link link : links) {
      Draft draft = byObject.computeIfAbsent(link.holder, newDraft);
      Link earlier = draft.links.putIfAbsent(placeOf(link.saved), link);
      if (earlier != null && (version < 2 || !earlier.saved.equals(link.saved))) {
        throw new Refusal(
            link.line,
            "This field has a link already, on line %s. Delete one of its two lines."
                .formatted(earlier.line));
      }
    }
    return drafts.stream().map(Draft::toRecord).toList();
  }

  /** The same text for {@code doors[1]} and {@code doors[01]}. */
  private static String placeOf(SavedLink link) {
    return link.slot() < 0 ? link.field() : link.fieldName() + "[" + link.slot() + "]";
  }

  private static final class Draft {
    final Object object;
    final SortedSet<LinkId> ids = new TreeSet<>();
    final Map<String, Link> links = new LinkedHashMap<>();

    Draft(Object object) {
      this.object = object;
    }

    LinkRecord toRecord() {
      List<SavedLink> saved = links.values().stream().map(Link::saved).toList();
      LinkRecord record = new LinkRecord(object, ids.isEmpty() ? null : ids.first(), saved);
      return ids.size() < 2 ? record : record.withAliases(ids.stream().skip(1).toList());
    }
  }
}
