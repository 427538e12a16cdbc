package dev.scenelink.saves.table;

import static com.google.common.base.Throwables.getStackTraceAsString;
import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.badlogic.gdx.utils.SerializationException;
import com.fasterxml.jackson.databind.JsonMappingException;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.saves.table.Feature.Codec;
import dev.scenelink.saves.table.Holder.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each feature of each serializer, crossed with a kind of link field. */
class TableTest {
  @TestFactory
  Stream<DynamicTest> theLinkComesBackOrTheSaveIsRefusedByItsName() {
    return cells(TableTest::comesBackOrIsRefused);
  }

  private static void comesBackOrIsRefused(Feature feature, Class<? extends Holder> kind)
      throws Exception {
    CrossSceneReferenceManager first = new CrossSceneReferenceManager();
    Gate gate = loadGate(first);
    Holder holder = first.plainScene("player").add(holder(kind, gate), "hero");
    Object whole = holder.whole();
    Codec writer = feature.setup().make(first, kind);

    if (feature.refused().contains(kind)) {
      Exception refusal = assertThrows(Exception.class, () -> writer.write().run(holder));
      assertThat(getStackTraceAsString(refusal)).containsMatch("LinkException: .*frontDoor");
    } else {
      byte[] save = writer.write().run(holder);
      // A copy of the gate would take its place when read, or show in the bytes.
      assertThat(new String(save, ISO_8859_1)).doesNotContain("treasur");
      assertThat(writer.write().run(holder)).isEqualTo(save);
      assertComesBack(feature, kind, save, first.addressOf(holder));
    }
    assertThat(holder.whole()).isSameInstanceAs(whole);
    assertThat(holder.leadsTo()).isSameInstanceAs(gate);
  }

  /** The link must also outlast another save while it waits, when its field is empty. */
  private static void assertComesBack(
      Feature feature, Class<? extends Holder> kind, byte[] save, LinkAddress address)
      throws Exception {
    CrossSceneReferenceManager next = new CrossSceneReferenceManager();
    Codec codec = feature.setup().make(next, kind);

    Holder waiting = codec.read().run(save);
    assertThat(waiting.leadsTo()).isNull();
    Holder loaded = codec.read().run(codec.write().run(waiting));
    Gate gate = loadGate(next);

    assertThat(loaded.hitPoints).isEqualTo(7);
    assertThat(loaded.leadsTo()).isSameInstanceAs(gate);
    assertThat(next.find(address)).isSameInstanceAs(loaded);
  }

  @TestFactory
  Stream<DynamicTest> aClassWithNoLinksHasTheSameBytesWithoutSceneLink() {
    return Feature.ALL.stream()
        .map(feature -> dynamicTest(feature.name(), () -> sameBytes(feature)));
  }

  private static void sameBytes(Feature feature) throws Exception {
    Holder holder = holder(Kinds.NoLink.class, gate());
    Codec plain = feature.setup().make(null, holder.getClass());
    Codec linked = feature.setup().make(new CrossSceneReferenceManager(), holder.getClass());

    byte[] save = plain.write().run(holder);

    assertThat(linked.write().run(holder)).isEqualTo(save);
    assertThat(outcome(linked, save)).isEqualTo(outcome(plain, save));
  }

  @TestFactory
  Stream<DynamicTest> aSaveFromBeforeTheGameTookSceneLinkIsReadAsItWas() {
    return cells(
        (feature, kind) -> {
          Codec plain = feature.setup().make(null, kind);
          Codec linked = feature.setup().make(new CrossSceneReferenceManager(), kind);
          // Under a prefix Jackson alone loses a nested object's values, so its defaults judge.
          Codec judge =
              feature.name().endsWith("prefix")
                  ? Feature.ALL.get(0).setup().make(null, kind)
                  : plain;
          for (Holder holder : List.of(holder(kind, gate()), Feature.newHolder(kind))) {
            assertThat(outcome(linked, plain.write().run(holder)))
                .isEqualTo(outcome(judge, judge.write().run(holder)));
          }
        });
  }

  /** What a save is read as. A few rows write what the serializer itself cannot read. */
  private static String outcome(Codec codec, byte[] save) throws Exception {
    try {
      return describe(codec.read().run(save));
    } catch (JsonMappingException | SerializationException e) {
      return e.getClass().getName();
    }
  }

  private static String describe(Holder holder) {
    return holder.hitPoints
        + " and "
        + (holder.leadsTo() instanceof Gate gate ? gate.secret : holder.leadsTo());
  }

  /** Each line is a feature, a kind, and the save that release 1.1.0 wrote and could read. */
  @TestFactory
  Stream<DynamicTest> aSaveOfVersionOneOpens() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/version-1.tsv")).stream()
        .map(line -> line.split("\t"))
        .map(cell -> dynamicTest(cell[0] + ", " + cell[1], () -> opens(cell[0], cell[1], cell[2])));
  }

  private static void opens(String name, String kindName, String save) throws Exception {
    Feature feature =
        Feature.ALL.stream().filter(row -> row.name().equals(name)).findAny().orElseThrow();
    Class<? extends Holder> kind =
        Class.forName(Kinds.class.getName() + "$" + kindName).asSubclass(Holder.class);
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Gate gate = loadGate(links);

    Holder loaded = feature.setup().make(links, kind).read().run(Base64.getDecoder().decode(save));

    assertThat(loaded.hitPoints).isEqualTo(7);
    assertThat(loaded.leadsTo()).isSameInstanceAs(gate);
  }

  private interface Cell {
    void check(Feature feature, Class<? extends Holder> kind) throws Exception;
  }

  /** The kinds to cross a feature with. Here the features take turns, which is quick. */
  List<Class<? extends Holder>> kindsFor(Feature feature) {
    return List.of(Kinds.ALL.get(Feature.ALL.indexOf(feature) % Kinds.ALL.size()));
  }

  private Stream<DynamicTest> cells(Cell cell) {
    return Feature.ALL.stream()
        .flatMap(
            feature ->
                kindsFor(feature).stream()
                    .map(
                        kind ->
                            dynamicTest(
                                feature.name() + ", " + kind.getSimpleName(),
                                () -> cell.check(feature, kind))));
  }

  private static Holder holder(Class<? extends Holder> kind, Gate gate) {
    Holder holder = Feature.newHolder(kind);
    holder.hitPoints = 7;
    holder.leadTo(gate);
    return holder;
  }

  private static Gate gate() {
    Gate gate = new Gate();
    gate.secret = "treasure";
    return gate;
  }

  private static Gate loadGate(CrossSceneReferenceManager links) {
    return links.plainScene("crypt").add(gate(), "gate");
  }
}
