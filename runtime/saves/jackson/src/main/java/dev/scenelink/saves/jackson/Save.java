package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one call of a mapper has written so far. */
final class Save {
  private final SaveGameLinks.Writing writing;
  private final SaveGameLinks links;

  /** The objects whose marks are written, and those that were written as properties. */
  private final Set<Object> marked = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<Object> linked = Collections.newSetFromMap(new IdentityHashMap<>());

  private Save(SaveGameLinks links) {
    this.links = links;
    this.writing = links.startWriting();
  }

  static Save of(SerializerProvider provider, SaveGameLinks links) {
    Save save = (Save) provider.getAttribute(Save.class);
    if (save == null) {
      save = new Save(links);
      provider.setAttribute(Save.class, save);
    }
    return save;
  }

  @Nullable Object entryOf(Object holder, HolderField field) {
    linked.add(holder);
    return writing.entryOf(holder, field);
  }

  /** Writes the object's mark, if it needs one, as the member that comes next. */
  void mark(Object object, String name, JsonGenerator out) throws IOException {
    String mark = writing.markOf(object);
    if (mark != null) {
      marked.add(object);
      out.writeStringField(name, mark);
    }
  }

  /** Refuses the save if an object that some other serializer has just written has lost a link. */
  void check(Object object, SerializerProvider provider) {
    if (marked.contains(object)) {
      return;
    }
    String how =
        "as something other than its properties: by a custom serializer or @JsonValue, or as an"
            + " array, a map or a key. Have Jackson write it as a plain object.";
    if (!linked.contains(object)) {
      refuseLinksBeyond(Object.class, object, provider, how);
    }
    writing.leaveUnmarked(object, how);
  }

  /** Refuses the save if the object has a link field that is to be saved, and the class has not. */
  void refuseLinksBeyond(Class<?> written, Object object, SerializerProvider provider, String how) {
    if (links.fieldsOf(object.getClass()).size() <= links.fieldsOf(written).size()) {
      return;
    }
    SerializationConfig config = provider.getConfig();
    BeanDescription bean = config.introspectClassAnnotations(object.getClass());
    for (BeanLink link : BeanLink.of(links, config, bean)) {
      if (!link.field.declaringClass().isAssignableFrom(written) && !link.isIgnored()) {
        throw SaveGameLinks.refusal(
            object.getClass(),
            link.field.name(),
            "its holder is written " + how + " To save no link, mark the field @JsonIgnore.");
      }
    }
  }
}
