package dev.scenelink.scenes.internal.format;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.internal.values.FieldNames;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The locators and resolvers of a file: two components that exist only there, and hold the link
 * records of their object's parts.
 */
public final class LinkComponents {
  static final String LOCATOR = "scenelink/locator";
  static final String RESOLVER = "scenelink/resolver";

  /** One line of a locator. */
  public record Target(Object object, LinkId id, int line) {}

  /** One line of a resolver. */
  public record Link(Object holder, SavedLink saved, int line) {}

  public final List<Target> targets = new ArrayList<>();
  public final List<Link> links = new ArrayList<>();

  static boolean isOne(String componentId) {
    return componentId.equals(LOCATOR) || componentId.equals(RESOLVER);
  }

  /** The fields of an object's locator and resolver, for those of the two that it needs. */
  public static List<List<Field>> write(GameObject owner, List<LinkRecord> records) {
    List<Node> targets = new ArrayList<>();
    List<Node> links = new ArrayList<>();
    for (LinkRecord record : records) {
      Node object = Node.Ref.to(record.object());
      if (record.id() != null) {
        targets.add(row(new Field("object", object), new Field("id", text(record.id()))));
      }
      for (SavedLink link : record.links()) {
        links.add(
            row(
                new Field("holder", object),
                new Field("field", Node.Scalar.string(link.field())),
                new Field("scene", Node.Scalar.string(link.scene())),
                new Field("id", text(link.target()))));
      }
    }
    List<List<Field>> components = new ArrayList<>();
    addComponent(components, owner, LOCATOR, "targets", targets);
    addComponent(components, owner, RESOLVER, "links", links);
    return components;
  }

  private static Node text(LinkId id) {
    return Node.Scalar.plain(id.toString());
  }

  private static Node row(Field... fields) {
    return new Node.Mapping(List.of(fields), true, 0);
  }

  private static void addComponent(
      List<List<Field>> components, GameObject owner, String id, String name, List<Node> rows) {
    if (!rows.isEmpty()) {
      List<Field> fields = new ArrayList<>(FieldNames.componentHeader(owner, id));
      fields.add(new Field(name, new Node.Sequence(rows, false, 0)));
      components.add(fields);
    }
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

  /** What was read, as one record for each object. */
  List<LinkRecord> toRecords() {
    List<Draft> drafts = new ArrayList<>();
    IdentityHashMap<Object, Draft> byObject = new IdentityHashMap<>();
    Function<Object, Draft> newDraft =
        object -> {
          drafts.add(new Draft(object));
          return drafts.get(drafts.size() - 1);
        };
    for (Target target : targets) {
      Draft draft = byObject.computeIfAbsent(target.object, newDraft);
      if (draft.id != null) {
        throw new Refusal(
            target.line, "This object has an ID already. Delete one of its two lines.");
      }
      draft.id = target.id;
    }
    for (Link link : links) {
      Draft draft = byObject.computeIfAbsent(link.holder, newDraft);
      if (!draft.fields.add(link.saved.field())) {
        throw new Refusal(link.line, "This field has a link already. Delete one of its two lines.");
      }
      draft.links.add(link.saved);
    }
    return drafts.stream().map(each -> new LinkRecord(each.object, each.id, each.links)).toList();
  }

  private static final class Draft {
    final Object object;
    final Set<String> fields = new HashSet<>();
    final List<SavedLink> links = new ArrayList<>();
    @Nullable LinkId id;

    Draft(Object object) {
      this.object = object;
    }
  }
}
