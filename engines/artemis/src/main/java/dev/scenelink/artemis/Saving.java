package dev.scenelink.artemis;

import com.artemis.Component;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter.OutputType;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;

/** An ordinary artemis save, with one more member that holds the scene's id and link records. */
final class Saving extends SaveFileFormat implements Json.Serializable {
  private static final Comparator<Class<?>> BY_NAME = Comparator.comparing(Class::getName);

  private final transient ArtemisScene scene;

  private Saving(ArtemisScene scene) {
    super(scene.entities());
    this.scene = scene;
    // Artemis's own map lists the classes in another order in each run.
    componentIdentifiers.typeToName = new TreeMap<>(BY_NAME);
  }

  static String toJson(ArtemisScene scene, JsonArtemisSerializer serializer, SaveGuard guard) {
    StringWriter text = new StringWriter();
    try (Fence fence = new Fence(scene, guard)) {
      scene.membership.watches.whileInSync(fence::raise);
      try {
        serializer.save(text, new Saving(scene));
      } catch (RuntimeException e) {
        throw SerializerFailure.of("The " + scene + " was not saved, as artemis failed.", e);
      }
    }
    return text + "\n";
  }

  @Override
  public void write(Json json) {
    json.writeObjectStart(ParsedScene.HEADER);
    json.writeValue("version", ParsedScene.VERSION);
    json.writeValue("scene", scene.id());
    json.writeObjectStart("records");
    writeRecords(json);
    json.writeObjectEnd();
    json.writeObjectEnd();
    json.writeFields(this);
    try {
      for (JsonValue member : scene.customMembers) {
        json.getWriter().json(member.name, member.prettyPrint(OutputType.json, 0));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void writeRecords(Json json) {
    IdentityHashMap<Object, String> texts = new IdentityHashMap<>();
    for (LinkRecord record : scene.records) {
      texts.put(record.object(), record.toText());
    }
    for (int i = 0; i < entities.size(); i++) {
      int entity = entities.get(i);
      String own = texts.get(scene.membership.world.getEntity(entity));
      if (own != null) {
        json.writeValue(Integer.toString(entity), own);
      }
      List<Component> components = scene.membership.componentsOf(entity);
      components.removeIf(component -> !texts.containsKey(component));
      components.sort(Comparator.comparing(Object::getClass, BY_NAME));
      for (Component component : components) {
        String name = componentIdentifiers.typeToName.get(component.getClass());
        json.writeValue(entity + "." + name, texts.get(component));
      }
    }
  }

  @Override
  public void read(Json json, JsonValue value) {
    throw new UnsupportedOperationException("Files are read as a plain SaveFileFormat.");
  }
}
