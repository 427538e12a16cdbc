package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.Draft.Document;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes scenes and prefabs with repeated and nested instances, awkward text, and ties. */
final class RandomScene {
  private static final List<String> NAMES =
      List.of("A", "A", "A", "", "A#0/A", "a\\", "'it''s: #1'", "\"\\u00e9\"", "Café", "😀", "Ａ");

  /** In these, {@code {fileID: 5}} is text, although a document has that ID. */
  private static final List<String> SCALARS =
      List.of(
          "1",
          "'a {fileID: 5}\n\n  m_Father: {fileID: 5}\n'",
          "\"\\\" {fileID: 5} \\\\\"",
          "see {fileID: 5} and\n    'tis {fileID: 5}\n    - {fileID: 5}",
          "|\n    x: {fileID: 5}\n\n    \"",
          "2 # {fileID: 5}",
          "{fileID: 5, guid: " + Texts.GUID + ",\n    type: 2}",
          "{fileID: 999}");

  private final Random random;
  private final Draft draft;
  private final List<Document> parents = new ArrayList<>();
  private final List<Document> owners = new ArrayList<>();
  private final List<Document> targets = new ArrayList<>();
  private final List<Document> roots = new ArrayList<>();

  private RandomScene(Random random, boolean tagged) {
    this.random = random;
    draft = new Draft(tagged);
  }

  static Draft of(Random random, boolean tagged) {
    RandomScene scene = new RandomScene(random, tagged);
    scene.addObject();
    scene.owners.get(0).id = 5;
    for (int steps = random.nextInt(40); steps > 0; steps--) {
      switch (random.nextInt(7)) {
        case 0, 1 -> scene.addObject();
        case 2, 3 -> scene.addInstance();
        case 4, 5 -> scene.addScript();
        default -> scene.addRing();
      }
    }
    if (random.nextBoolean()) {
      Document list = scene.draft.add(ScannedDocuments.SCENE_ROOTS).line("  m_Roots:");
      scene.roots.stream().skip(random.nextInt(3)).forEach(root -> list.line("  - ", root));
    }
    return scene.draft;
  }

  private void addObject() {
    Document object = draft.add(1).line("  m_Name: ", pick(NAMES)).line("  m_Component:");
    Document transform = draft.add(random.nextBoolean() ? 4 : 224);
    object.line("  - component: ", transform);
    transform.line("  m_GameObject: ", object).line("  m_RootOrder: " + random.nextInt(2));
    transform.line("  m_Father: ", place(transform)).line("  m_Children:");
    remember(object, transform);
  }

  private void addInstance() {
    String guid = "ab".substring(random.nextInt(2)).repeat(32).substring(0, 32);
    Document instance = draft.add(1001);
    Document transform = draft.addStripped(4, -400 - random.nextInt(2), guid, instance);
    instance
        .line("  m_SourcePrefab: {fileID: 100100000, guid: ", guid, ", type: 3}")
        .line("  m_Modification:")
        .line("    m_TransformParent: ", place(transform))
        .line("    m_Modifications:")
        .line("    - objectReference: ", random.nextBoolean() ? "{fileID: 0}" : pick(targets));
    remember(draft.addStripped(1, 100, guid, instance), transform);
  }

  /** Returns the parent, which lists the child or forgets to. */
  private Object place(Document transform) {
    if (parents.isEmpty() || random.nextInt(4) == 0) {
      roots.add(transform);
      return random.nextInt(8) == 0 ? "{fileID: 998}" : "{fileID: 0}";
    }
    Document parent = pick(parents);
    if (!parent.stripped && random.nextInt(4) != 0) {
      parent.line("  - ", transform);
    }
    return parent;
  }

  private void addScript() {
    Document owner = pick(owners);
    Document script = draft.add(114).line("  m_GameObject: ", owner);
    if (!owner.stripped && random.nextInt(4) != 0) {
      owner.line("  - component: ", script);
    }
    script.line("  value: ", random.nextBoolean() ? "1" : pick(SCALARS));
    script.line("  targets: [", pick(targets), ",").line("    {to: ", pick(targets), "}]");
    targets.add(script);
  }

  /** Equal documents with no owner, each of which refers to the next. */
  private void addRing() {
    Document first = draft.add(43);
    Document last = first;
    for (int more = random.nextInt(5); more > 0; more--) {
      last = draft.add(43).line("  next: ", last);
    }
    first.line("  next: ", last);
    targets.add(first);
  }

  private void remember(Document object, Document transform) {
    owners.add(object);
    parents.add(transform);
    targets.add(object);
    targets.add(transform);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
