package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.google.common.base.Throwables;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.saves.gdx.LinkJson;
import dev.scenelink.saves.jackson.LinkModule;
import dev.scenelink.saves.kryo.LinkKryo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A {@link Link} is saved as a plain field is, by every serializer. */
public final class LinkFieldsTest {
  public static final class Gate {
    boolean open;
  }

  public static final class WithPlainFields {
    @CrossSceneReference public Gate exit;
    @CrossSceneReference public Gate home;
    @CrossSceneReference public List<Gate> stops = new ArrayList<>();
  }

  public static final class WithLinks {
    @CrossSceneReference public Link<Gate> exit;
    @CrossSceneReference public final Link<Gate> home = new Link<>();
    @CrossSceneReference public final List<Link<Gate>> stops = new ArrayList<>();
  }

  public static final class Constructed {
    @CrossSceneReference public final Link<Gate> exit;

    @JsonCreator
    public Constructed(@JsonProperty("exit") Link<Gate> exit) {
      this.exit = exit;
    }
  }

  public static final class Unmarked {
    public Link<Gate> forgotten = new Link<>();
  }

  enum Format {
    JACKSON,
    JSON,
    KRYO,
    KRYO_BY_NAME;

    byte[] write(CrossSceneReferenceManager manager, Object holder) throws IOException {
      if (this == JACKSON) {
        return jackson(manager).writeValueAsBytes(holder);
      } else if (this == JSON) {
        return new LinkJson(manager, "player").toJson(holder, holder.getClass()).getBytes(UTF_8);
      }
      Output output = new Output(64, -1);
      kryo(manager).writeObject(output, holder);
      return output.toBytes();
    }

    <T> T read(CrossSceneReferenceManager manager, byte[] save, Class<T> type) throws IOException {
      return switch (this) {
        case JACKSON -> jackson(manager).readValue(save, type);
        case JSON -> new LinkJson(manager, "player").fromJson(type, new String(save, UTF_8));
        default -> kryo(manager).readObject(new Input(save), type);
      };
    }

    private LinkKryo kryo(CrossSceneReferenceManager manager) {
      LinkKryo kryo = new LinkKryo(manager, "player");
      if (this == KRYO_BY_NAME) {
        kryo.setDefaultSerializer(CompatibleFieldSerializer.class);
      }
      kryo.register(WithLinks.class);
      kryo.register(WithPlainFields.class);
      kryo.register(Unmarked.class);
      kryo.register(Link.class);
      return kryo;
    }

    private static ObjectMapper jackson(CrossSceneReferenceManager manager) {
      return new ObjectMapper()
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .registerModule(new LinkModule(manager, "player"));
    }
  }

  private final CrossSceneReferenceManager first = new CrossSceneReferenceManager();
  private final CrossSceneReferenceManager next = new CrossSceneReferenceManager();

  private static Gate loadGate(CrossSceneReferenceManager manager) {
    return manager.plainScene("crypt").add(new Gate(), "gate");
  }

  private WithLinks withLinks() {
    Gate gate = loadGate(first);
    WithLinks holder = first.plainScene("player").add(new WithLinks());
    holder.exit.set(gate);
    holder.home.set(gate);
    holder.stops.addAll(List.of(new Link<>(), new Link<>()));
    holder.stops.get(1).set(gate);
    return holder;
  }

  private void assertWaitsAndLinks(WithLinks holder) {
    assertThat(holder.exit.get()).isNull();
    assertThat(holder.home.address()).isNotNull();
    Gate gate = loadGate(next);
    assertThat(holder.exit.visit(it -> it.open = true)).isTrue();
    assertThat(gate.open).isTrue();
    assertThat(holder.home.get()).isSameInstanceAs(gate);
    assertThat(holder.stops.stream().map(Link::get).toList()).containsExactly(null, gate).inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void linksComeBackAndOutlastASaveWhileTheyWait(Format format) throws IOException {
    WithLinks holder = withLinks();
    WithLinks waiting = format.read(next, format.write(first, holder), WithLinks.class);

    assertWaitsAndLinks(format.read(next, format.write(next, waiting), WithLinks.class));
    assertThat(holder.home.get()).isNotNull();
  }

  @ParameterizedTest
  @EnumSource
  void aGameMayChangeFromPlainFieldsToLinks(Format format) throws IOException {
    WithPlainFields old = new WithPlainFields();
    old.exit = loadGate(first);
    old.home = old.exit;
    old.stops.add(null);
    old.stops.add(old.exit);

    assertWaitsAndLinks(format.read(next, format.write(first, old), WithLinks.class));
  }

  @ParameterizedTest
  @EnumSource
  void andBack(Format format) throws IOException {
    WithPlainFields plain =
        format.read(next, format.write(first, withLinks()), WithPlainFields.class);

    Gate gate = loadGate(next);
    assertThat(plain.exit).isSameInstanceAs(gate);
    assertThat(plain.stops).containsExactly(null, gate).inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void aLinkInAFieldWithoutTheAnnotationRefusesTheSaveUnlessItIsEmpty(Format format)
      throws IOException {
    Unmarked holder = new Unmarked();
    assertThat(format.read(next, format.write(first, holder), Unmarked.class).forgotten.get())
        .isNull();

    Gate gate = loadGate(first);
    holder.forgotten.set(gate);
    assertRefusesForgotten(format, holder);
    holder.forgotten.setAddress(first.addressOf(gate));
    assertRefusesForgotten(format, holder);
  }

  private void assertRefusesForgotten(Format format, Unmarked holder) {
    Exception refusal = assertThrows(Exception.class, () -> format.write(first, holder));
    // Json's trace has the field's class, and not its name.
    assertThat(refusal).hasMessageThat().contains(format == Format.JSON ? "Unmarked" : "forgotten");
    assertThat(Throwables.getRootCause(refusal)).hasMessageThat().contains("is in no link field");
  }

  @Test
  void aConstructorGetsAnEmptyLinkThatIsThenFilled() throws IOException {
    Constructed holder = new Constructed(new Link<>());
    holder.exit.set(loadGate(first));

    Constructed loaded =
        Format.JACKSON.read(next, Format.JACKSON.write(first, holder), Constructed.class);

    assertThat(loadGate(next)).isSameInstanceAs(loaded.exit.get());
  }

  @Test
  void aCopyHasLinksOfItsOwnEvenToATargetWithNoAddress() {
    WithLinks holder = withLinks();
    Gate stray = new Gate();
    holder.home.set(stray);

    WithLinks copy = Format.KRYO.kryo(first).copy(holder);

    assertThat(copy.exit).isNotSameInstanceAs(holder.exit);
    assertThat(copy.exit.get()).isSameInstanceAs(holder.exit.get());
    assertThat(copy.home).isNotSameInstanceAs(holder.home);
    assertThat(copy.home.get()).isSameInstanceAs(stray);
  }
}
