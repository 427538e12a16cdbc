package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFilter;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonView;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.impl.SimpleBeanPropertyFilter;
import com.fasterxml.jackson.databind.ser.impl.SimpleFilterProvider;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.saves.Model.Door;
import dev.scenelink.saves.Model.Hero;
import dev.scenelink.saves.Model.Item;
import dev.scenelink.saves.Model.Quest;
import dev.scenelink.saves.jackson.LinkModule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Links beside what games commonly ask of Jackson. */
class JacksonFeaturesTest {
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
  @JsonSubTypes(@JsonSubTypes.Type(Key.class))
  @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
  interface Thing {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  static class Key implements Thing {
    @CrossSceneReference public Door frontDoor;
  }

  static class Spell {
    public final String words;
    @CrossSceneReference public Door door;
    @CrossSceneReference Door other;

    @JsonCreator
    Spell(@JsonProperty("words") String words, @JsonProperty("door") Door door) {
      this.words = words;
      this.door = door;
    }
  }

  record Scroll(String title, Spell spell) {}

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  static class Packed {
    @CrossSceneReference public Door door;
  }

  static class Flat {
    @JsonUnwrapped public Item item = new Item();
    @CrossSceneReference Door door;
  }

  static class Placed {
    public final String name;
    @JsonUnwrapped public Item item = new Item();
    @CrossSceneReference public Door door;

    @JsonCreator
    Placed(@JsonProperty("name") String name) {
      this.name = name;
    }
  }

  static class Opaque {}

  @JsonPropertyOrder("way in")
  static class Choosy {
    public int hitPoints;

    @JsonProperty("way in")
    @CrossSceneReference
    Door frontDoor;

    @JsonView(Choosy.class)
    @JsonAlias("side")
    @CrossSceneReference
    Door sideDoor;

    @JsonIgnore @CrossSceneReference public Door backDoor;
    @CrossSceneReference Door trapDoor;
  }

  @JsonFilter("any")
  interface Filtered {}

  @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
  interface Numbered {}

  @SuppressWarnings("serial")
  static class Sack extends ArrayList<Item> {
    @CrossSceneReference Hero owner;
  }

  @SuppressWarnings("serial")
  static class Pouch extends ArrayList<Object> {}

  @SuppressWarnings("serial")
  static class Ledger extends HashMap<String, Object> {}

  static class Pack {
    @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
    public Pouch pouch = new Pouch();

    @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
    public Ledger ledger = new Ledger();

    public Map<Item, Integer> counts = new HashMap<>();
  }

  static class Thief {
    @CrossSceneReference public Object loot;
  }

  @JsonDeserialize(builder = Vague.Builder.class)
  static class Vague {
    @CrossSceneReference Door door;

    static class Builder {
      Object build() {
        return new Vague();
      }
    }
  }

  private final Run run = new Run();
  private final ObjectMapper mapper = Format.mapper(run.links);
  private final Door gate = run.loadDoor("gate");

  @Test
  void subtypesSharedObjectsAndNamingStrategiesKeepTheirLinks() throws IOException {
    mapper.setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
    Key key = new Key();
    key.frontDoor = gate;

    String text = mapper.writeValueAsString(new Thing[] {key, key});
    Thing[] loaded = mapper.readValue(text, Thing[].class);

    assertThat(text).doesNotContain("secret");
    assertThat(loaded[1]).isSameInstanceAs(loaded[0]);
    assertThat(((Key) loaded[0]).frontDoor).isSameInstanceAs(gate);
  }

  @Test
  void aLinkMayBeAConstructorsParameter() throws IOException {
    Spell spell = new Spell("open", gate);
    spell.other = gate;

    Spell loaded = reload(new Scroll("Locks", spell), Scroll.class).spell();

    assertThat(loaded.words).isEqualTo("open");
    assertThat(loaded.door).isSameInstanceAs(gate);
    assertThat(loaded.other).isSameInstanceAs(gate);
  }

  @Test
  void defaultTypingLeavesAddressesPlain() throws IOException {
    mapper.activateDefaultTyping(
        BasicPolymorphicTypeValidator.builder().allowIfSubType(Quest.class).build(),
        ObjectMapper.DefaultTyping.NON_FINAL);
    Quest quest = new Quest();
    quest.route.add(gate);

    assertThat(reload(quest, Quest.class).route).containsExactly(gate);
  }

  @Test
  void aHolderMayHaveAnUnwrappedValue() throws IOException {
    Flat flat = new Flat();
    flat.item.weight = 4;
    flat.door = gate;

    Flat loaded = reload(flat, Flat.class);

    assertThat(loaded.item.weight).isEqualTo(4);
    assertThat(loaded.door).isSameInstanceAs(gate);
  }

  @Test
  void aHolderMayHaveBothAConstructorAndAnUnwrappedValue() throws IOException {
    Placed placed = new Placed("Ada");
    placed.door = gate;

    assertThat(reload(placed, Placed.class).door).isSameInstanceAs(gate);
  }

  @Test
  @SuppressWarnings("serial")
  void aMapperForXmlIsRefused() {
    ObjectMapper xml =
        new ObjectMapper(
            new JsonFactory() {
              @Override
              public String getFormatName() {
                return "XML";
              }
            });

    assertThat(
            assertThrows(
                LinkException.class, () -> xml.registerModule(new LinkModule(run.links, "player"))))
        .hasMessageThat()
        .contains("XML");
  }

  @Test
  void anExistingObjectCanBeUpdated() throws IOException {
    Quest quest = new Quest();
    quest.setGoal(gate);
    String text = mapper.writeValueAsString(quest);
    quest.setGoal(null);
    quest.prey = gate;

    mapper.readerForUpdating(quest).readValue(text);

    assertThat(quest.getGoal()).isSameInstanceAs(gate);
    assertThat(quest.prey).isNull();
  }

  @Test
  void aCopyOfATargetIsNoAddress() {
    String text = "{\"sceneLink\": \"v1\", \"goal\": {\"secret\": \"\"}}";

    assertThat(refusal(() -> mapper.readValue(text, Quest.class))).contains("damaged at goal");
  }

  @Test
  void whatCannotBeWrittenIsStillRefused() {
    assertThat(refusal(() -> mapper.writeValueAsString(new Packed()))).contains("@JsonFormat");
    assertThat(refusal(() -> mapper.writeValueAsString(new Opaque()))).contains("No serializer");
  }

  @Test
  void aLinkHasTheNameAndPlaceThatJacksonGivesIt() throws IOException {
    mapper.setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

    JsonNode tree = mapper.valueToTree(new Choosy());

    assertThat(names(tree))
        .containsExactly("sceneLink", "way in", "hit_points", "side_door", "trap_door")
        .inOrder();
  }

  @Test
  void viewsAndFiltersLeaveALinkOutAsTheyDoAnyProperty() throws IOException {
    String viewed = mapper.writerWithView(Object.class).writeValueAsString(new Choosy());
    String filtered =
        Format.mapper(run.links)
            .addMixIn(Choosy.class, Filtered.class)
            .writer(
                new SimpleFilterProvider()
                    .setDefaultFilter(SimpleBeanPropertyFilter.filterOutAllExcept("trapDoor")))
            .writeValueAsString(new Choosy());

    assertThat(names(mapper.readTree(viewed)))
        .containsExactly("sceneLink", "way in", "hitPoints", "trapDoor");
    assertThat(names(mapper.readTree(filtered))).containsExactly("sceneLink", "trapDoor");
  }

  @Test
  void linksAreReadByTheirAliasesAndByTheNamesThatVersionOneWrote() throws IOException {
    String text = "{'sceneLink': 'v1', 'frontDoor': @, 'backDoor': @, 'side': @}";
    text =
        text.replace('\'', '"')
            .replace("@", mapper.writeValueAsString(run.links.addressOf(gate).toString()));

    Choosy loaded = mapper.readValue(text, Choosy.class);

    assertThat(Arrays.asList(loaded.frontDoor, loaded.backDoor, loaded.sideDoor))
        .containsExactly(gate, gate, gate);
  }

  @Test
  void membersMayComeInAnyOrder() throws IOException {
    Key key = run.player().add(new Key());
    key.frontDoor = gate;
    LinkAddress address = run.links.addressOf(key);
    JsonNode tree = mapper.valueToTree(key);
    List<String> names = names(tree);

    for (int turn = 0; turn < names.size(); turn++) {
      Collections.rotate(names, 1);
      ObjectNode turned = mapper.createObjectNode();
      names.forEach(name -> turned.set(name, tree.get(name)));

      Thing loaded = mapper.readValue(turned.toString(), Thing.class);

      assertThat(((Key) loaded).frontDoor).isSameInstanceAs(gate);
      assertThat(run.links.find(address)).isSameInstanceAs(loaded);
    }
  }

  @Test
  void anyObjectKeepsItsAddress() throws IOException {
    mapper.disable(SerializationFeature.FAIL_ON_EMPTY_BEANS);
    Flat flat = new Flat();
    run.player().add(flat.item);
    LinkAddress item = run.links.addressOf(flat.item);

    for (Object object : List.of(new Scroll("Locks", null), new Opaque(), flat)) {
      LinkAddress address = run.links.addressOf(run.player().add(object));

      assertThat(reload(object, object.getClass())).isSameInstanceAs(run.links.find(address));
    }
    assertThat(run.links.find(item)).isInstanceOf(Item.class);
    assertThat(run.links.find(item)).isNotSameInstanceAs(flat.item);
  }

  @Test
  void aTargetThatCannotKeepItsAddressRefusesTheSaveOnlyIfALinkLeadsToIt() throws IOException {
    mapper.configOverride(Item.class).setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY));
    Hero hero = new Hero();
    hero.bag.add(run.player().add(new Item()));
    assertThat(mapper.writeValueAsString(hero)).contains("[[0]]");

    hero.wielded = hero.bag.get(0);
    assertThat(refusal(() -> mapper.writeValueAsString(hero)))
        .containsMatch("wielded .* would lose its address");

    run.links.link(run.player().add(hero), "wielded", hero.wielded);
    assertThat(refusal(() -> mapper.writeValueAsString(hero.bag)))
        .containsMatch("wielded .* would lose its address");
  }

  @Test
  void aCollectionAMapOrAKeyWithNoLinksRefusesTheSaveOnlyIfALinkLeadsToIt() throws IOException {
    Pack pack = new Pack();
    pack.pouch.add(new Item());
    pack.ledger.put("owed", new Item());
    Item key = new Item();
    pack.counts.put(key, 1);
    List<Object> targets = List.of(pack.pouch, pack.ledger, key);
    targets.forEach(run.player()::add);
    assertThat(mapper.writeValueAsString(pack))
        .isEqualTo(new ObjectMapper().writeValueAsString(pack));

    for (Object target : targets) {
      Thief thief = new Thief();
      thief.loot = target;
      for (Object save : List.of(List.of(thief, pack), List.of(pack, thief))) {
        assertThat(refusal(() -> mapper.writeValueAsString(save)))
            .containsMatch("loot .*" + target.getClass().getSimpleName() + ", would lose its");
      }
    }
  }

  @Test
  void aHolderThatIsNoPlainObjectIsRefused() {
    assertThat(refusal(() -> mapper.writeValueAsString(new Sack()))).contains("link field owner");
    assertThat(refusal(() -> mapper.writeValueAsString(Map.of(new Key(), 1))))
        .contains("link field frontDoor");
    assertThat(refusal(() -> mapper.writeValueAsString(List.of(new Vague()))))
        .contains("link field door");
  }

  @Test
  void anOlderSaveMayHaveObjectIdsInALinkField() throws IOException {
    mapper.addMixIn(Door.class, Numbered.class);
    String text = "[{'goal': 1}, {'goal': {'@id': 1, 'secret': 'old'}}, {'goal': 1}]";

    Quest[] loaded = mapper.readValue(text.replace('\'', '"'), Quest[].class);

    assertThat(loaded[1].getGoal().secret).isEqualTo("old");
    assertThat(loaded[0].getGoal()).isSameInstanceAs(loaded[1].getGoal());
    assertThat(loaded[2].getGoal()).isSameInstanceAs(loaded[1].getGoal());
  }

  private static List<String> names(JsonNode object) {
    List<String> names = new ArrayList<>();
    object.fieldNames().forEachRemaining(names::add);
    return names;
  }

  private <T> T reload(Object value, Class<T> type) throws IOException {
    return mapper.readValue(mapper.writeValueAsString(value), type);
  }

  private static String refusal(org.junit.jupiter.api.function.Executable call) {
    return assertThrows(JsonMappingException.class, call).getMessage();
  }
}
