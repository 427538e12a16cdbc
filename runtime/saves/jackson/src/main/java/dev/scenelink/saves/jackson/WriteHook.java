package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.util.Converter;
import com.fasterxml.jackson.databind.util.SimpleBeanPropertyDefinition;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Has each link field written as an address, and each object that needs one given a mark. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class WriteHook extends BeanSerializerModifier {
  private final SaveGameLinks links;

  WriteHook(SaveGameLinks links) {
    this.links = links;
  }

  @Override
  public List<BeanPropertyWriter> changeProperties(
      SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
    for (BeanPropertyWriter property : properties) {
      if (property.isUnwrapping()) {
        MarkingSerializer.noteName(property);
      }
    }
    // With no property, an Iterable is written as its elements. One of ours would displace them.
    if (properties.isEmpty() && Iterable.class.isAssignableFrom(bean.getBeanClass())) {
      return properties;
    }
    List<BeanPropertyWriter> changed = new ArrayList<>(properties);
    for (BeanLink link : BeanLink.of(links, config, bean)) {
      Set<String> names = new HashSet<>();
      for (BeanPropertyDefinition property : bean.findProperties()) {
        if (link.is(property)) {
          names.add(property.getName());
        }
      }
      // Jackson takes aDoor and getADoor for two properties, and so it does with Kotlin's internal.
      BeanPropertyWriter seen = null;
      for (BeanPropertyWriter property : properties) {
        if (names.contains(property.getName())) {
          if (seen == null || seen.getName().contains("$")) {
            changed.remove(seen);
            seen = property;
          } else {
            changed.remove(property);
          }
        }
      }
      if (seen != null) {
        String name = seen.getName().contains("$") ? link.name() : seen.getName();
        changed.set(changed.indexOf(seen), new LinkWriter(seen, name, link.field, links));
      } else if (!link.isIgnored()) {
        changed.add(new LinkWriter(unseen(config, bean, link), link.name(), link.field, links));
      } else {
        continue;
      }
      refuseIfReadAsAnother(config, bean, link);
    }
    return changed;
  }

  /** The property that Jackson would have made, had the field been public. */
  private static BeanPropertyWriter unseen(
      SerializationConfig config, BeanDescription bean, BeanLink link) {
    AnnotatedMember member = link.virtualMember(link.name());
    JsonInclude.Include inclusion =
        bean.findPropertyInclusion(config.getDefaultPropertyInclusion(bean.getBeanClass()))
            .getValueInclusion();
    return new BeanPropertyWriter(
        SimpleBeanPropertyDefinition.construct(config, member),
        member,
        bean.getClassAnnotations(),
        member.getType(),
        null,
        null,
        null,
        inclusion != JsonInclude.Include.ALWAYS && inclusion != JsonInclude.Include.USE_DEFAULTS,
        inclusion == JsonInclude.Include.NON_EMPTY ? BeanPropertyWriter.MARKER_FOR_EMPTY : null,
        link.views());
  }

  private static void refuseIfReadAsAnother(
      SerializationConfig config, BeanDescription bean, BeanLink link) {
    Converter<Object, Object> converter = bean.findDeserializationConverter();
    if (converter != null
        && !converter.getInputType(config.getTypeFactory()).hasRawClass(bean.getBeanClass())) {
      throw SaveGameLinks.refusal(
          bean.getBeanClass(),
          link.field.name(),
          "its holder would be read through a converter, which cannot keep links. Remove that.");
    }
    Class<?> builder = bean.findPOJOBuilder();
    if (builder != null && !builds(config, builder, link.field.declaringClass())) {
      throw SaveGameLinks.refusal(
          bean.getBeanClass(),
          link.field.name(),
          "its holder would be read through "
              + builder.getName()
              + ", which is not declared to build one. Have it return the holder's class.");
    }
  }

  private static boolean builds(SerializationConfig config, Class<?> builder, Class<?> holder) {
    for (AnnotatedMethod method :
        config.introspectClassAnnotations(builder).getClassInfo().memberMethods()) {
      if (method.getParameterCount() == 0 && method.getType().isTypeOrSubTypeOf(holder)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public JsonSerializer<?> modifySerializer(
      SerializationConfig config, BeanDescription bean, JsonSerializer<?> serializer) {
    if (!BeanLink.isOfTheGame(bean.getBeanClass())) {
      return serializer;
    }
    return serializer.getClass() == BeanSerializer.class && !ReadHook.usesTheMarksName(bean)
        ? new MarkingSerializer((BeanSerializer) serializer, links)
        : new CheckedSerializer(serializer, links);
  }

  @Override
  public JsonSerializer<?> modifyCollectionSerializer(
      SerializationConfig config,
      CollectionType type,
      BeanDescription bean,
      JsonSerializer<?> serializer) {
    return checkedIfOfTheGame(type, serializer);
  }

  @Override
  public JsonSerializer<?> modifyMapSerializer(
      SerializationConfig config,
      MapType type,
      BeanDescription bean,
      JsonSerializer<?> serializer) {
    return checkedIfOfTheGame(type, serializer);
  }

  @Override
  public JsonSerializer<?> modifyKeySerializer(
      SerializationConfig config,
      JavaType type,
      BeanDescription bean,
      JsonSerializer<?> serializer) {
    return checkedIfOfTheGame(type, serializer);
  }

  /** A collection, a map or a key has no room for a mark, and may be a holder or a target. */
  private JsonSerializer<?> checkedIfOfTheGame(JavaType type, JsonSerializer<?> serializer) {
    return BeanLink.isOfTheGame(type.getRawClass()) || !links.fieldsOf(type.getRawClass()).isEmpty()
        ? new CheckedSerializer(serializer, links)
        : serializer;
  }
}
