package dev.scenelink.artemis;

import com.artemis.Component;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter.OutputType;
import dev.scenelink.artemis.internal.json.SaveFile;
import dev.scenelink.artemis.internal.json.StableText;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** An ordinary artemis save, with one more member that holds the scene's id and link records. */
final class SceneSaveFormat extends SaveFileFormat implements Json.Serializable {
  private static final Comparator<Class<?>> BY_NAME = Comparator.comparing(Class::getName);

  private final transient ArtemisScene scene;
  private final transient EntityFields fields;

  private SceneSaveFormat(ArtemisScene scene, EntityFields fields) {
    super(scene.entities());
    this.scene = scene;
    this.fields = fields;
    // Artemis's own map lists the classes in another order in each run.
    componentIdentifiers.typeToName = new TreeMap<>(BY_NAME);
  }

  static String toJson(ArtemisScene scene, JsonArtemisSerializer serializer, SaveGuard guard) {
    StringWriter written = new StringWriter();
    scene.numberNewEntities();
    try (EntityFields fields = new EntityFields(scene, guard)) {
      fields.keepWithinScene();
      try {
        serializer.save(written, new SceneSaveFormat(scene, fields));
      } catch (RuntimeException e) {
        throw SerializerFailure.of("The " + scene + " was not saved, as artemis failed.", e);
      }
    }
    String text = written.toString();
    return StableText.of(new JsonReader().parse(text), scene::numberOf, text.startsWith("{\n"));
  }

  /** Artemis has followed the entity fields by now, so they can be given the file's numbers. */
  @Override
  public void write(Json json) {
    fields.renumber();
    fields.watchEntities(json);
    nameComponents();
    json.writeObjectStart(SaveFile.HEADER);
    json.writeValue("version", SaveFile.VERSION);
    json.writeValue("scene", scene.id());
    json.writeObjectStart("records");
    writeRecords(json);
    json.writeObjectEnd();
    json.writeObjectEnd();
    List<ForwardingNote> notes = scene.live.notes();
    if (!notes.isEmpty()) {
      json.writeArrayStart(SaveFile.NOTES);
      notes.forEach(note -> json.writeValue(note.toText()));
      json.writeArrayEnd();
    }
    json.writeFields(this);
    try {
      for (JsonValue member : scene.customMembers) {
        json.getWriter().json(member.name, member.prettyPrint(OutputType.json, 0));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Artemis tells classes of one simple name apart in the order in which the world met them. */
  private void nameComponents() {
    Set<String> taken = new HashSet<>();
    componentIdentifiers.typeToName.replaceAll(
        (type, artemisName) -> {
          String name = type.getSimpleName();
          for (int n = 2; !taken.add(name); n++) {
            name = type.getSimpleName() + "_" + n;
          }
          return name;
        });
  }

  private void writeRecords(Json json) {
    IdentityHashMap<Object, String> texts = new IdentityHashMap<>();
    for (LinkRecord record : scene.live.records()) {
      texts.put(record.object(), record.toText());
    }
    long[] inFileOrder = new long[entities.size()];
    Arrays.setAll(inFileOrder, i -> (long) scene.numberOf(entities.get(i)) << 32 | entities.get(i));
    Arrays.sort(inFileOrder);
    for (long numberAndId : inFileOrder) {
      int entity = (int) numberAndId;
      String number = Integer.toString(scene.numberOf(entity));
      String own = texts.get(scene.engine.world.getEntity(entity));
      if (own != null) {
        json.writeValue(number, own);
      }
      List<Component> components = scene.engine.componentsOf(entity);
      components.removeIf(component -> !texts.containsKey(component));
      components.sort(Comparator.comparing(Object::getClass, BY_NAME));
      for (Component component : components) {
        String name = componentIdentifiers.typeToName.get(component.getClass());
        json.writeValue(number + "." + name, texts.get(component));
      }
    }
  }

  @Override
  public void read(Json json, JsonValue value) {
    throw new UnsupportedOperationException("Files are read as a plain SaveFileFormat.");
  }
}
