package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.saves.Model.Door;
import dev.scenelink.saves.Model.Item;
import dev.scenelink.saves.Model.Quest;
import java.io.IOException;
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

  static class Opaque {}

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
    assertThat(refusal(() -> mapper.readValue("{\"goal\": {\"secret\": \"\"}}", Quest.class)))
        .contains("damaged at goal");
  }

  @Test
  void whatCannotBeWrittenIsStillRefused() {
    assertThat(refusal(() -> mapper.writeValueAsString(new Packed()))).contains("@JsonFormat");
    assertThat(refusal(() -> mapper.writeValueAsString(new Opaque()))).contains("No serializer");
  }

  private <T> T reload(T value, Class<T> type) throws IOException {
    return mapper.readValue(mapper.writeValueAsString(value), type);
  }

  private static String refusal(org.junit.jupiter.api.function.Executable call) {
    return assertThrows(JsonMappingException.class, call).getMessage();
  }
}
