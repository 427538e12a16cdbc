package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.type.ArrayType;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gives each class properties that collect its entries, in place of its link fields. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class ReadHook extends BeanDeserializerModifier {
  private final BeanLinks beans;
  private final SaveGameLinks links;

  ReadHook(BeanLinks beans, SaveGameLinks links) {
    this.beans = beans;
    this.links = links;
  }

  @Override
  public BeanDeserializerBuilder updateBuilder(
      DeserializationConfig config, BeanDescription bean, BeanDeserializerBuilder builder) {
    if (beans.isWrittenAsArray(bean)) {
      return builder;
    }
    Set<String> linkNames = beans.propertyNames(bean);
    linkNames.forEach(name -> builder.removeProperty(PropertyName.construct(name)));
    Set<String> keys = new LinkedHashSet<>(links.keysOf(bean.getBeanClass()));

    // A link that is a constructor's parameter is passed as null, and set later like any other.
    SettableBeanProperty[] parameters =
        builder.getValueInstantiator().getFromObjectArguments(config);
    for (int i = 0; parameters != null && i < parameters.length; i++) {
      String name = parameters[i].getName();
      if (linkNames.contains(name)) {
        parameters[i] = parameters[i].withValueDeserializer(new EntryProperty.Collector(name));
        builder.addOrReplaceProperty(parameters[i], true);
        keys.remove(name);
      }
    }
    for (String key : keys) {
      builder.addOrReplaceProperty(new EntryProperty(key, config), true);
    }
    return builder;
  }

  @Override
  public JsonDeserializer<?> modifyDeserializer(
      DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> deserializer) {
    return deserializer instanceof BeanDeserializerBase
        ? new LinkingDeserializer(deserializer, links)
        : deserializer;
  }

  // A container is wrapped too, since it may be the outermost value.

  @Override
  public JsonDeserializer<?> modifyCollectionDeserializer(
      DeserializationConfig config,
      CollectionType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return new LinkingDeserializer(deserializer, links);
  }

  @Override
  public JsonDeserializer<?> modifyArrayDeserializer(
      DeserializationConfig config,
      ArrayType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return new LinkingDeserializer(deserializer, links);
  }

  @Override
  public JsonDeserializer<?> modifyMapDeserializer(
      DeserializationConfig config,
      MapType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return new LinkingDeserializer(deserializer, links);
  }
}
