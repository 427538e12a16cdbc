package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.VersionFieldSerializer;
import dev.scenelink.saves.Model.Door;
import dev.scenelink.saves.Model.Hero;
import dev.scenelink.saves.Model.Party;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

/** Links beside what games commonly ask of Kryo. */
class KryoFeaturesTest {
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
