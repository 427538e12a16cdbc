package dev.scenelink.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.utils.Json;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.saves.gdx.LinkJson;
import dev.scenelink.saves.jackson.LinkModule;
import dev.scenelink.saves.kryo.LinkKryo;
import java.io.IOException;

/** Each serializer, set up as the manual says. */
enum Format {
  GDX_JSON {
    @Override
    byte[] write(CrossSceneReferenceManager links, Object save) {
      return json(links).prettyPrint(save).getBytes(UTF_8);
    }

    @Override
    <T> T read(CrossSceneReferenceManager links, byte[] bytes, Class<T> type) {
      return json(links).fromJson(type, new String(bytes, UTF_8));
    }
  },
  JACKSON {
    @Override
    byte[] write(CrossSceneReferenceManager links, Object save) throws IOException {
      return mapper(links).writerWithDefaultPrettyPrinter().writeValueAsBytes(save);
    }

    @Override
    <T> T read(CrossSceneReferenceManager links, byte[] bytes, Class<T> type) throws IOException {
      return mapper(links).readValue(bytes, type);
    }
  },
  KRYO {
    @Override
    byte[] write(CrossSceneReferenceManager links, Object save) {
      Output out = new Output(256, -1);
      kryo(links).writeObject(out, save);
      return out.toBytes();
    }

    @Override
    <T> T read(CrossSceneReferenceManager links, byte[] bytes, Class<T> type) {
      return kryo(links).readObject(new Input(bytes), type);
    }
  };

  abstract byte[] write(CrossSceneReferenceManager links, Object save) throws IOException;

  abstract <T> T read(CrossSceneReferenceManager links, byte[] bytes, Class<T> type)
      throws IOException;

  static Json json(CrossSceneReferenceManager links) {
    Json json = new LinkJson(links, "player");
    return json;
  }

  static ObjectMapper mapper(CrossSceneReferenceManager links) {
    ObjectMapper mapper = new ObjectMapper().registerModule(new LinkModule(links, "player"));
    return mapper;
  }

  static Kryo kryo(CrossSceneReferenceManager links) {
    Kryo kryo = new LinkKryo(links, "player");
    kryo.setRegistrationRequired(false);
    return kryo;
  }
}
