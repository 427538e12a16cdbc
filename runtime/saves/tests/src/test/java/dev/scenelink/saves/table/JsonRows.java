package dev.scenelink.saves.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.saves.gdx.LinkJson;
import dev.scenelink.saves.table.Feature.Codec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The features of libGDX's Json. */
@SuppressWarnings("rawtypes") // Json's methods take raw classes.
final class JsonRows {
  static final List<Feature> ALL =
      List.of(
          row("defaults", (json, kind) -> {}),
          row("strict JSON", (json, kind) -> json.setOutputType(JsonWriter.OutputType.json)),
          row("no prototypes", (json, kind) -> json.setUsePrototypes(false)),
          row("sorted", (json, kind) -> json.setSortFields(true)),
          row("lenient", (json, kind) -> json.setIgnoreUnknownFields(true)),
          row("no type names", (json, kind) -> json.setTypeName(null)),
          custom("serializer that walks its members", JsonRows::writeMember, JsonRows::readMembers),
          custom(
              "serializer that writes the fields",
              (json, holder) -> object(json, () -> json.writeFields(holder)),
              (json, data, holder) -> json.readFields(holder, data)),
          custom(
              "serializer that writes the link's value",
              JsonRows::writeWhole,
              (json, data, holder) -> holder.hitPoints = data.getInt("hitPoints")),
          custom(
              "serializer that writes an array",
              (json, holder) -> json.writeValue(new int[] {holder.hitPoints}),
              (json, data, holder) -> holder.hitPoints = data.getInt(0)),
          custom(
              "serializer that opens an array",
              JsonRows::openArray,
              (json, data, holder) -> holder.hitPoints = data.getInt(0)),
          custom(
              "serializer that writes a number",
              (json, holder) -> json.writeValue(holder.hitPoints),
              (json, data, holder) -> holder.hitPoints = data.asInt()),
          custom("serializer that uses the writer", JsonRows::useTheWriter, JsonRows::readMembers),
          new Feature("Json: tagged, in an Array", (links, kind) -> inAnArray(json(links), kind)),
          new Feature(
              "Json: fields of another object", (links, kind) -> flattened(json(links), kind)));

  private JsonRows() {}

  private static Json json(@Nullable CrossSceneReferenceManager links) {
    return links == null ? new Json() : new LinkJson(links, "player");
  }

  private static Feature row(String name, BiConsumer<Json, Class<? extends Holder>> setUp) {
    return new Feature(
        "Json: " + name,
        (links, kind) -> {
          Json json = json(links);
          setUp.accept(json, kind);
          return codec(json::toJson, text -> json.fromJson(kind, text));
        });
  }

  private static Codec codec(Function<Holder, String> write, Function<String, Holder> read) {
    return new Codec(
        holder -> write.apply(holder).getBytes(UTF_8),
        bytes -> read.apply(new String(bytes, UTF_8)));
  }

  private interface Read {
    void into(Json json, JsonValue data, Holder holder);
  }

  private static Feature custom(String name, BiConsumer<Json, Holder> write, Read read) {
    return row(name, (json, kind) -> setSerializer(json, kind, write, read));
  }

  private static <T extends Holder> void setSerializer(
      Json on, Class<T> kind, BiConsumer<Json, Holder> write, Read read) {
    on.setSerializer(
        kind,
        new Json.Serializer<T>() {
          @Override
          public void write(Json json, T holder, Class known) {
            write.accept(json, holder);
          }

          @Override
          public T read(Json json, JsonValue data, Class type) {
            Holder holder = Feature.newHolder(kind);
            read.into(json, data, holder);
            return kind.cast(holder);
          }
        });
  }

  private static void object(Json json, Runnable members) {
    json.writeObjectStart();
    members.run();
    json.writeObjectEnd();
  }

  private static void writeMember(Json json, Holder holder) {
    object(json, () -> json.writeField(holder, "hitPoints"));
  }

  private static void readMembers(Json json, JsonValue data, Holder holder) {
    for (JsonValue member : data) {
      holder.hitPoints += member.asInt() * data.size;
    }
  }

  private static void writeWhole(Json json, Holder holder) {
    json.writeObjectStart();
    json.writeValue("hitPoints", holder.hitPoints);
    json.writeValue("frontDoor", holder.whole());
    json.writeObjectEnd();
  }

  private static void openArray(Json json, Holder holder) {
    json.writeArrayStart();
    json.writeValue(holder.hitPoints);
    json.writeArrayEnd();
  }

  private static void useTheWriter(Json json, Holder holder) {
    try {
      json.getWriter().object().set("hitPoints", (Object) holder.hitPoints).pop();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Codec inAnArray(Json json, Class<? extends Holder> kind) {
    json.setTypeName("is");
    json.addClassTag("holder", kind);
    return codec(
        holder -> json.prettyPrint(Array.with(holder)),
        text -> (Holder) json.fromJson(Array.class, text).first());
  }

  /** Writes its holder's fields as its own. */
  static class Flat implements Json.Serializable {
    Holder holder;

    @Override
    public void write(Json json) {
      json.writeValue("kind", holder.getClass().getName());
      json.writeFields(holder);
    }

    @Override
    public void read(Json json, JsonValue data) {
      holder =
          Feature.newHolder(
              ((Class<?>) json.getClass(data.remove("kind").asString())).asSubclass(Holder.class));
      json.readFields(holder, data);
    }
  }

  private static Codec flattened(Json json, Class<? extends Holder> kind) {
    json.addClassTag(kind.getName(), kind);
    return codec(
        holder -> {
          Flat flat = new Flat();
          flat.holder = holder;
          return json.toJson(flat);
        },
        text -> json.fromJson(Flat.class, text).holder);
  }
}
