package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.introspect.VirtualAnnotatedMember;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.VirtualBeanPropertyWriter;
import com.fasterxml.jackson.databind.util.SimpleBeanPropertyDefinition;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the link fields out of each class's properties, and adds one that writes its entries. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class WriteHook extends BeanSerializerModifier {
  private final BeanLinks beans;
  private final SaveGameLinks links;

  WriteHook(BeanLinks beans, SaveGameLinks links) {
    this.beans = beans;
    this.links = links;
  }

  @Override
  public List<BeanPropertyWriter> changeProperties(
      SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
    // A property of ours would hide Jackson's own complaint that it sees nothing in the class.
    boolean isRefused =
        properties.isEmpty()
            && !beans.hasLinkFields(bean)
            && !bean.hasKnownClassAnnotations()
            && config.isEnabled(SerializationFeature.FAIL_ON_EMPTY_BEANS);
    if (isRefused || beans.isWrittenAsArray(bean)) {
      return properties;
    }
    Set<String> linkNames = beans.propertyNames(bean);
    List<BeanPropertyWriter> changed = new ArrayList<>(properties);
    changed.removeIf(property -> linkNames.contains(property.getName()));
    JavaType type = config.constructType(String.class);
    VirtualAnnotatedMember member =
        new VirtualAnnotatedMember(
            bean.getClassInfo(), bean.getBeanClass(), SaveGameLinks.MARK, type);
    changed.add(new Entries(SimpleBeanPropertyDefinition.construct(config, member), bean, type));
    return changed;
  }

  private final class Entries extends VirtualBeanPropertyWriter {
    Entries(BeanPropertyDefinition definition, BeanDescription bean, JavaType type) {
      super(definition, bean.getClassAnnotations(), type);
    }

    @Override
    protected Map<String, @Nullable Object> value(
        Object bean, JsonGenerator out, SerializerProvider provider) {
      return links.entriesOf(bean);
    }

    /** Writes plain tokens, since default typing would add class names to a list. */
    @Override
    public void serializeAsField(Object bean, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      for (Map.Entry<String, @Nullable Object> entry : value(bean, out, provider).entrySet()) {
        out.writeFieldName(entry.getKey());
        write(entry.getValue(), out);
      }
    }

    @Override
    public VirtualBeanPropertyWriter withConfig(
        MapperConfig<?> config, AnnotatedClass owner, BeanPropertyDefinition name, JavaType type) {
      return this;
    }
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof List) {
      out.writeStartArray();
      for (Object slot : (List<?>) value) {
        write(slot, out);
      }
      out.writeEndArray();
    } else if (value == null) {
      out.writeNull();
    } else {
      out.writeString((String) value);
    }
  }
}
