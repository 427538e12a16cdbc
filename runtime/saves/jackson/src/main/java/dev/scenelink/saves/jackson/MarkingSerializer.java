package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
import com.fasterxml.jackson.databind.ser.impl.ObjectIdWriter;
import com.fasterxml.jackson.databind.ser.impl.UnwrappingBeanSerializer;
import com.fasterxml.jackson.databind.ser.std.BeanSerializerBase;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's own serializer, which first writes the mark of an object that needs one. The mark is no
 * property, so no view, filter or list of names drops it. Jackson makes a copy of a serializer for
 * each thing that it changes, and each copy must be of this class.
 */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class MarkingSerializer extends BeanSerializer {
  private final SaveGameLinks links;

  /** The mark's name if the object is unwrapped, and so shares its members' names with another. */
  private final String unwrappedMark;

  MarkingSerializer(BeanSerializerBase base, SaveGameLinks links) {
    this(base, links, SaveGameLinks.MARK);
  }

  private MarkingSerializer(BeanSerializerBase base, SaveGameLinks links, String unwrappedMark) {
    super(base);
    this.links = links;
    this.unwrappedMark = unwrappedMark;
  }

  /** The name of the mark of an object that is unwrapped from this property, before any prefix. */
  static String unwrappedMark(BeanProperty property) {
    return SaveGameLinks.MARK + "." + property.getName();
  }

  /** Call this before a prefix changes the property's name, as it never does for the reader. */
  static void noteName(BeanPropertyWriter unwrapping) {
    unwrapping.setInternalSetting(MarkingSerializer.class, unwrappedMark(unwrapping));
  }

  @Override
  public JsonSerializer<?> createContextual(
      SerializerProvider provider, @Nullable BeanProperty property) throws JsonMappingException {
    JsonSerializer<?> result = super.createContextual(provider, property);
    if (!(result instanceof BeanSerializer)) {
      return new CheckedSerializer(result, links);
    }
    Object name =
        property instanceof BeanPropertyWriter
            ? ((BeanPropertyWriter) property).getInternalSetting(MarkingSerializer.class)
            : null;
    return name == null
        ? result
        : new MarkingSerializer((BeanSerializer) result, links, (String) name);
  }

  @Override
  protected void serializeFields(Object bean, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    if (_propertyFilterId == null) {
      mark(bean, SaveGameLinks.MARK, out, provider);
    }
    super.serializeFields(bean, out, provider);
  }

  @Override
  protected void serializeFieldsFiltered(
      Object bean, JsonGenerator out, SerializerProvider provider) throws IOException {
    mark(bean, SaveGameLinks.MARK, out, provider);
    super.serializeFieldsFiltered(bean, out, provider);
  }

  private void mark(Object bean, String name, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    Save save = Save.of(provider, links);
    if (bean.getClass() != handledType()) {
      save.refuseLinksBeyond(
          handledType(),
          bean,
          provider,
          "as a " + handledType().getName() + ". Turn static typing off for it.");
    }
    for (BeanPropertyWriter property : _props) {
      if (property instanceof LinkWriter) {
        ((LinkWriter) property).refuseIfBackedBy(_props, bean);
      }
    }
    save.mark(bean, name, out);
  }

  @Override
  public JsonSerializer<Object> unwrappingSerializer(NameTransformer prefix) {
    return new Unwrapping(this, prefix, unwrappedMark);
  }

  @Override
  public BeanSerializerBase withObjectIdWriter(ObjectIdWriter writer) {
    return marking(super.withObjectIdWriter(writer));
  }

  @Override
  public BeanSerializerBase withFilterId(Object filterId) {
    return marking(super.withFilterId(filterId));
  }

  @Override
  protected BeanSerializerBase withByNameInclusion(Set<String> ignored, Set<String> included) {
    return marking(super.withByNameInclusion(ignored, included));
  }

  @Override
  protected BeanSerializerBase withProperties(
      BeanPropertyWriter[] all, BeanPropertyWriter[] inViews) {
    return marking(super.withProperties(all, inViews));
  }

  @Override
  public JsonSerializer<?> withIgnoredProperties(Set<String> ignored) {
    return marking(super.withByNameInclusion(ignored, null));
  }

  private BeanSerializerBase marking(BeanSerializerBase copy) {
    return new MarkingSerializer(copy, links, unwrappedMark);
  }

  /** Jackson unwraps a serializer last, so this one is copied only to be unwrapped again. */
  private final class Unwrapping extends UnwrappingBeanSerializer {
    private final String markName;

    Unwrapping(BeanSerializerBase base, NameTransformer prefix, String markName) {
      super(base, prefix);
      this.markName = prefix.transform(markName);
    }

    @Override
    public JsonSerializer<Object> unwrappingSerializer(NameTransformer prefix) {
      return new Unwrapping(this, prefix, markName);
    }

    @Override
    protected void serializeFields(Object bean, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      if (_propertyFilterId == null) {
        mark(bean, markName, out, provider);
      }
      super.serializeFields(bean, out, provider);
    }

    @Override
    protected void serializeFieldsFiltered(
        Object bean, JsonGenerator out, SerializerProvider provider) throws IOException {
      mark(bean, markName, out, provider);
      super.serializeFieldsFiltered(bean, out, provider);
    }
  }
}
