package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter;
import com.badlogic.gdx.utils.SerializationException;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.saves.Model.Door;
import dev.scenelink.saves.Model.Hero;
import dev.scenelink.saves.Model.Item;
import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Links beside what games commonly ask of libGDX's Json. */
class JsonFeaturesTest {
  static class Chest implements Json.Serializable {
    @CrossSceneReference Door door;
    int gold;

    @Override
    public void write(Json json) {
      json.writeValue("g", gold);
    }

    @Override
    public void read(Json json, JsonValue data) {
      gold = data.getInt("g");
    }
  }

  static class Trap implements Json.Serializable {
    Item bait = new Item();
    @CrossSceneReference Door door;

    @Override
    public void write(Json json) {
      json.writeValue("first", bait);
      json.writeFields(this);
    }

    @Override
    public void read(Json json, JsonValue data) {
      data.remove("first");
      json.readFields(this, data);
    }
  }

  static class Shelf {
    Array<Object> things = new Array<>();
  }

  static class Flags implements Json.Serializable {
    final Map<String, String> all = new TreeMap<>();

    @Override
    public void write(Json json) {
      all.forEach(json::writeValue);
    }

    @Override
    public void read(Json json, JsonValue data) {
      data.forEach(member -> all.put(member.name, member.asString()));
    }
  }

  static class ByField implements Json.Serializable {
    final Hero hero = new Hero();
    @CrossSceneReference Door door;

    @Override
    public void write(Json json) {
      json.writeField(this, "door", "d");
      json.writeField(hero, "home", "h");
    }

    @Override
    public void read(Json json, JsonValue data) {
      json.readField(this, "door", "d", data);
      json.readField(hero, "home", "h", data);
    }
  }

  static class Sack extends Array<String> {
    @CrossSceneReference Door door;
  }

  private final Run run = new Run();
  private final Json json = Format.json(run.links);
  private final Door gate = run.loadDoor("gate");

  @Test
  void objectsThatWriteThemselvesKeepTheirLinks() {
    Chest chest = new Chest();
    chest.gold = 7;
    chest.door = gate;
    Trap trap = new Trap();
    trap.door = gate;
    Shelf shelf = new Shelf();
    shelf.things.add(chest, trap);

    String text = json.toJson(shelf);
    Array<Object> loaded = json.fromJson(Shelf.class, text).things;

    assertThat(text.split("door:", -1)).hasLength(3);
    assertThat(((Chest) loaded.get(0)).gold).isEqualTo(7);
    assertThat(((Chest) loaded.get(0)).door).isSameInstanceAs(gate);
    assertThat(((Trap) loaded.get(1)).door).isSameInstanceAs(gate);
  }

  @Test
  void aTargetWithASerializerOfItsOwnKeepsItsAddress() {
    json.setSerializer(
        Item.class,
        new Json.Serializer<Item>() {
          @Override
          @SuppressWarnings("rawtypes")
          public void write(Json json, Item item, Class known) {
            json.writeObjectStart();
            json.writeObjectEnd();
          }

          @Override
          @SuppressWarnings("rawtypes")
          public Item read(Json json, JsonValue data, Class type) {
            return new Item();
          }
        });
    Hero hero = new Hero();
    hero.wielded = run.player().add(new Item());
    hero.bag.add(hero.wielded);

    Hero loaded = json.fromJson(Hero.class, json.toJson(hero));

    assertThat(loaded.wielded).isSameInstanceAs(loaded.bag.get(0));
  }

  @Test
  void aParsedTreeIsLeftAsItWas() {
    Hero hero = new Hero();
    hero.name = "Ada";
    hero.home = gate;
    json.setOutputType(JsonWriter.OutputType.json);
    json.setUsePrototypes(false);
    String text = json.toJson(hero);
    JsonValue tree = new JsonReader().parse(text);
    Hero loaded = new Hero();

    json.readFields(loaded, tree);

    assertThat(loaded.home).isSameInstanceAs(gate);
    assertThat(tree.toJson(JsonWriter.OutputType.json)).isEqualTo(text);
  }

  @Test
  void anObjectWithoutLinksIsWrittenAsEver() {
    Item item = new Item();
    item.weight = 3;

    assertThat(json.toJson(item)).isEqualTo(new Json().toJson(item));
  }

  @Test
  void aSerializableThatWalksItsMembersFindsOnlyItsOwn() {
    Flags flags = run.player().add(new Flags());
    flags.all.put("met", "Ada");
    LinkAddress address = run.links.addressOf(flags);

    Flags loaded = json.fromJson(Flags.class, json.toJson(flags));

    assertThat(loaded.all).containsExactly("met", "Ada");
    assertThat(run.links.find(address)).isSameInstanceAs(loaded);
  }

  @Test
  void aLinkMayBeWrittenAsOneFieldByItsHolderOrAnother() {
    ByField value = new ByField();
    value.door = gate;
    value.hero.home = gate;

    String text = json.toJson(value);
    ByField loaded = json.fromJson(ByField.class, text);

    assertThat(text).doesNotContain("secret");
    assertThat(loaded.door).isSameInstanceAs(gate);
    assertThat(loaded.hero.home).isSameInstanceAs(gate);
  }

  @Test
  void aHolderMayBeACollection() {
    Sack sack = new Sack();
    sack.add("rope");
    sack.door = gate;

    Sack loaded =
        json.fromJson(Sack.class, String.class, json.toJson(sack, Sack.class, String.class));

    assertThat(loaded).containsExactly("rope");
    assertThat(loaded.door).isSameInstanceAs(gate);
  }

  @Test
  void copiedFieldsKeepALinkThatWaits() {
    Hero from = run.player().add(new Hero());
    run.links.link(from, "home", gate);
    run.unloadDungeon();
    Hero to = new Hero();

    json.copyFields(from, to);

    assertThat(run.loadDoor("gate")).isSameInstanceAs(to.home);
  }

  @Test
  void aRefusalLeavesTheLastSaveInItsFile(@TempDir File folder) {
    FileHandle file = new FileHandle(new File(folder, "save"));
    Hero hero = new Hero();
    hero.home = gate;
    json.toJson(hero, file);
    hero.home = new Door();

    assertThrows(SerializationException.class, () -> json.toJson(hero, file));

    assertThat(json.fromJson(Hero.class, file).home).isSameInstanceAs(gate);
  }

  @Test
  void aSerializerThatWritesNothingIsRefused() {
    json.setSerializer(
        Hero.class,
        new Json.ReadOnlySerializer<Hero>() {
          @Override
          @SuppressWarnings("rawtypes")
          public Hero read(Json json, JsonValue data, Class type) {
            return new Hero();
          }
        });

    assertThat(assertThrows(LinkException.class, () -> json.toJson(new Hero())))
        .hasMessageThat()
        .contains("link field home");
  }

  @Test
  void aMapMayHaveTheMarksNameAsAKey() {
    Map<?, ?> loaded = json.fromJson(HashMap.class, "{sceneLink: v2}");

    assertThat(loaded).containsExactly("sceneLink", "v2");
  }
}
