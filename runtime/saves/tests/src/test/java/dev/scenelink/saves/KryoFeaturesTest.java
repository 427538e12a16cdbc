package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.io.ByteBufferInput;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.VersionFieldSerializer;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.saves.Model.Door;
import dev.scenelink.saves.Model.Hero;
import dev.scenelink.saves.Model.Item;
import dev.scenelink.saves.Model.Party;
import dev.scenelink.saves.kryo.LinkKryo;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import javax.crypto.CipherInputStream;
import javax.crypto.NullCipher;
import org.junit.jupiter.api.Test;

/** Links beside what games commonly ask of Kryo. */
class KryoFeaturesTest {
  /** No entries, and a weight of 3. */
  private static final byte[] ITEM_OF_VERSION_ONE = {0, 6};

  static class Nothing {}

  static class Bound {
    @FieldSerializer.Bind(
        valueClass = Hero.class,
        serializer = FieldSerializer.class,
        canBeNull = false)
    Hero hero;
  }

  static class Pages {
    @CrossSceneReference List<Door> visited = new ArrayList<>();
  }

  @DefaultSerializer(FieldSerializer.class)
  static class Diary extends Pages implements KryoSerializable {
    @CrossSceneReference private transient Door door;
    int timesSet;

    Door getDoor() {
      return door;
    }

    void setDoor(Door door) {
      this.door = door;
      timesSet++;
    }

    @Override
    public void write(Kryo kryo, Output out) {
      kryo.writeObjectOrNull(out, door, Door.class);
      out.writeInt(visited.size());
    }

    @Override
    public void read(Kryo kryo, Input in) {
      assertThat(kryo.readObjectOrNull(in, Door.class)).isNull();
      assertThat(in.readInt()).isEqualTo(0);
    }
  }

  private final Run run = new Run();
  private final Kryo kryo = Format.kryo(run.links);
  private final Door gate = run.loadDoor("gate");

  @Test
  void referencesAndTheCompatibleSerializerKeepLinks() {
    kryo.setReferences(true);
    kryo.setDefaultSerializer(CompatibleFieldSerializer.class);
    Party party = new Party();
    party.first = party.second = hero();

    Party loaded = (Party) reload(party);

    assertThat(loaded.second).isSameInstanceAs(loaded.first);
    assertThat(loaded.first.home).isSameInstanceAs(gate);
  }

  @Test
  void registeredClassesKeepLinksAndTheTargetNeedsNoRegistration() {
    kryo.setRegistrationRequired(true);
    kryo.register(ArrayList.class);
    kryo.register(Model.Item.class);
    kryo.register(Model.Journal.class, 90);
    kryo.register(Hero.class, new VersionFieldSerializer<>(kryo, Hero.class), 91);
    assertThat(((Hero) reload(hero())).home).isSameInstanceAs(gate);

    kryo.register(Hero.class, new FieldSerializer<>(kryo, Hero.class));
    assertThat(((Hero) reload(hero())).home).isSameInstanceAs(gate);
  }

  @Test
  void aCopyLinksToTheSameTarget() {
    Hero hero = run.player().add(hero());

    Hero copy = kryo.copy(hero);

    assertThat(copy.home).isSameInstanceAs(gate);
    assertThat(run.links.addressOf(copy)).isNotEqualTo(run.links.addressOf(hero));
  }

  @Test
  void everyKindOfCopyKeepsAWaitingLinkAndNeedsNoRegistrationOfTheTarget() {
    kryo.setRegistrationRequired(true);
    kryo.register(Diary.class);
    Diary diary = run.player().add(new Diary());
    run.links.link(diary, "door", gate);
    Diary[] early = {kryo.copy(diary), kryo.copyShallow(diary)};
    run.unloadDungeon();
    Diary late = kryo.copy(diary, new FieldSerializer<>(kryo, Diary.class));

    Door again = run.loadDoor("gate");

    assertThat(Arrays.asList(early[0].door, early[1].door, late.door))
        .containsExactly(again, again, again);
  }

  @Test
  void aCopyHasATargetThatIsInNoScene() {
    Hero hero = new Hero();
    hero.home = new Door();

    assertThat(kryo.copy(hero).home).isSameInstanceAs(hero.home);
  }

  @Test
  void aHolderThatWritesItselfFindsItsLinksEmptyAndNoSetterRuns() {
    Diary diary = new Diary();
    diary.setDoor(gate);
    diary.visited.add(gate);
    kryo.register(Diary.class, new DefaultSerializers.KryoSerializableSerializer());

    Diary loaded = (Diary) reload(diary);

    assertThat(loaded.getDoor()).isSameInstanceAs(gate);
    assertThat(loaded.visited).containsExactly(gate);
    assertThat(diary.visited).containsExactly(gate);
    assertThat(diary.timesSet).isEqualTo(1);
  }

  @Test
  void objectsThatStartAtOneByteEachGetTheirOwnEntries() {
    Output out = new Output(256, -1);
    for (int time = 0; time < 2; time++) {
      out.reset();
      Bound bound = new Bound();
      bound.hero = hero();
      kryo.writeObject(out, new Nothing());
      kryo.writeObject(out, bound);
    }
    Input in = new Input(out.toBytes());

    kryo.readObject(in, Nothing.class);

    assertThat(kryo.readObject(in, Bound.class).hero.home).isSameInstanceAs(gate);
  }

  @Test
  void aPlainSaveThatStartsWithZeroIsNotTakenForVersionOne() {
    Input in = new Input(new byte[] {0, 6});

    assertThat(kryo.readObject(in, Item.class).weight).isEqualTo(0);
    assertThat(kryo.readObject(in, Item.class).weight).isEqualTo(3);
  }

  @Test
  void aSaveOfVersionOneWithNoEntriesOpensWhenTheGameSaysWhatItIs() {
    Input in = new Input(ITEM_OF_VERSION_ONE);

    ((LinkKryo) kryo).expectVersion1(in);

    assertThat(kryo.readObject(in, Item.class).weight).isEqualTo(3);
    in.setBuffer(ITEM_OF_VERSION_ONE);
    assertThat(kryo.readObject(in, Item.class).weight).isEqualTo(0);
  }

  @Test
  void aSaveOfVersionOneIsKnownByAMarkFarAhead() throws Exception {
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    for (int i = 0; i < 5000; i++) {
      save.write(ITEM_OF_VERSION_ONE);
    }
    save.write(Files.readAllBytes(Path.of("src/test/resources/version-1.kryo")));
    save.write(ITEM_OF_VERSION_ONE);
    byte[] bytes = save.toByteArray();
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (GZIPOutputStream zip = new GZIPOutputStream(zipped)) {
      zip.write(bytes);
    }

    for (Input in :
        List.of(
            new Input(bytes),
            new ByteBufferInput(new ByteArrayInputStream(bytes), 64),
            new Input(new GZIPInputStream(new ByteArrayInputStream(zipped.toByteArray()))),
            new Input(new CipherInputStream(new ByteArrayInputStream(bytes), new NullCipher())))) {
      for (int i = 0; i < 5000; i++) {
        assertThat(kryo.readObject(in, Item.class).weight).isEqualTo(3);
      }
      assertThat(kryo.readObject(in, Hero.class).journal.quests.get("escape").route).contains(gate);
      assertThat(kryo.readObject(in, Item.class).weight).isEqualTo(3);
    }
  }

  @Test
  void aNewerHeaderIsRefusedAsThat() {
    Output out = new Output(256, -1);
    kryo.writeObject(out, hero());
    out.getBuffer()[5]++;

    assertThat(
            assertThrows(
                LinkException.class, () -> kryo.readObject(new Input(out.toBytes()), Hero.class)))
        .hasMessageThat()
        .contains("A newer SceneLink wrote this save game");
  }

  private Hero hero() {
    Hero hero = new Hero();
    hero.home = gate;
    return hero;
  }

  private Object reload(Object value) {
    Output out = new Output(256, -1);
    kryo.writeClassAndObject(out, value);
    return kryo.readClassAndObject(new Input(out.toBytes()));
  }
}
