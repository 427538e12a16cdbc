package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.saves.Model.Door;
import dev.scenelink.saves.Model.Hero;
import dev.scenelink.saves.Model.Item;
import org.junit.jupiter.api.Test;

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
}
