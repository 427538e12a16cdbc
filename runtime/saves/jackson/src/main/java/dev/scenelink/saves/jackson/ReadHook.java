package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.CreatorProperty;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.deser.impl.InnerClassProperty;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.type.ArrayType;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.scenelink.runtime.SaveGameLinks;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Has each link field's property note an entry, and each object given the entries read in it. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class ReadHook extends BeanDeserializerModifier {
  private final SaveGameLinks links;

  ReadHook(SaveGameLinks links) {
    this.links = links;
  }

  @Override
  public BeanDeserializerBuilder updateBuilder(
      DeserializationConfig config, BeanDescription bean, BeanDeserializerBuilder builder) {
    AnnotatedMethod build = builder.getBuildMethod();
    BeanDescription holder = build == null ? bean : config.introspect(build.getType());
    for (BeanLink link : BeanLink.of(links, config, holder)) {
      Set<String> own = new LinkedHashSet<>();
      Set<String> ofOthers = new HashSet<>();
      for (BeanPropertyDefinition property : bean.findProperties()) {
        (link.is(property) ? own : ofOthers).add(property.getName());
      }
      // A parameter has only the name that the game gave it.
      own.add(link.name());
      Set<String> names = link.storedNames();
      names.removeAll(ofOthers);
      names.addAll(own);
      replace(link, names, config, builder);
    }
    keepInnerClasses(config, bean, builder);
    return builder;
  }

  private static void replace(
      BeanLink link,
      Set<String> names,
      DeserializationConfig config,
      BeanDeserializerBuilder builder) {
    Set<String> left = new LinkedHashSet<>(names);
    SettableBeanProperty[] parameters =
        builder.getValueInstantiator().getFromObjectArguments(config);
    for (int i = 0; parameters != null && i < parameters.length; i++) {
      if (parameters[i] instanceof CreatorProperty && left.remove(parameters[i].getName())) {
        parameters[i] = new LinkParameter((CreatorProperty) parameters[i], link.field.key());
        builder.addOrReplaceProperty(parameters[i], true);
      }
    }
    for (String name : left) {
      SettableBeanProperty ordinary = builder.findProperty(PropertyName.construct(name));
      builder.addOrReplaceProperty(LinkProperty.of(link, name, ordinary), true);
    }
  }

  /** Jackson passes an inner class its outer object only if its deserializer is not wrapped. */
  private static void keepInnerClasses(
      DeserializationConfig config, BeanDescription bean, BeanDeserializerBuilder builder) {
    List<SettableBeanProperty> properties = new ArrayList<>();
    builder.getProperties().forEachRemaining(properties::add);
    for (SettableBeanProperty property : properties) {
      Class<?> type = property.getType().getRawClass();
      if (property.hasValueDeserializer() || ClassUtil.getOuterClass(type) != bean.getBeanClass()) {
        continue;
      }
      for (Constructor<?> constructor : type.getConstructors()) {
        if (constructor.getParameterCount() == 1 && !(property instanceof CreatorProperty)) {
          if (config.canOverrideAccessModifiers()) {
            ClassUtil.checkAndFixAccess(constructor, true);
          }
          builder.addOrReplaceProperty(new InnerClassProperty(property, constructor), true);
        }
      }
    }
  }

  @Override
  public JsonDeserializer<?> modifyDeserializer(
      DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> deserializer) {
    if (!BeanLink.isOfTheGame(bean.getBeanClass())
        || deserializer instanceof AbstractDeserializer) {
      return deserializer;
    }
    if (!(deserializer instanceof BeanDeserializerBase)) {
      return aroundCustom(links, config, bean.getType(), deserializer);
    }
    if (((BeanDeserializerBase) deserializer).getValueInstantiator().canCreateUsingDelegate()) {
      // What is written as its @JsonValue has no mark, but that value may have one.
      return bean.findJsonValueAccessor() != null
          ? aroundContainer(deserializer)
          : aroundCustom(links, config, bean.getType(), deserializer);
    }
    String mark = usesTheMarksName(bean) ? null : SaveGameLinks.MARK;
    Map<String, String> keys = new HashMap<>();
    SettableBeanProperty[] parameters =
        ((BeanDeserializerBase) deserializer).getValueInstantiator().getFromObjectArguments(config);
    // Beside an unwrapped value, Jackson sets no property that follows the last parameter.
    if (parameters != null
        && !links.fieldsOf(bean.getBeanClass()).isEmpty()
        && unwrapsAValue(config, bean)) {
      keys.putAll(keysByName(links, config, bean.getType()));
      for (SettableBeanProperty parameter : parameters) {
        keys.remove(parameter.getName());
      }
    }
    return new LinkingDeserializer(deserializer, links, mark, keys);
  }

  private static boolean unwrapsAValue(DeserializationConfig config, BeanDescription bean) {
    return bean.findProperties().stream()
        .map(BeanPropertyDefinition::getNonConstructorMutator)
        .anyMatch(
            member ->
                member != null
                    && config.getAnnotationIntrospector().findUnwrappingNameTransformer(member)
                        != null);
  }

  /** Whether the class has a property of its own where the mark would be. */
  static boolean usesTheMarksName(BeanDescription bean) {
    return bean.findProperties().stream()
        .anyMatch(property -> property.getName().equals(SaveGameLinks.MARK));
  }

  /** Wraps a deserializer that has no properties of ours, and so is shown no link at all. */
  static LinkingDeserializer aroundCustom(
      SaveGameLinks links,
      DeserializationConfig config,
      JavaType type,
      JsonDeserializer<?> custom) {
    return new LinkingDeserializer(
        custom, links, SaveGameLinks.MARK, keysByName(links, config, type));
  }

  private static Map<String, String> keysByName(
      SaveGameLinks links, DeserializationConfig config, JavaType type) {
    Map<String, String> keys = new HashMap<>();
    if (!links.fieldsOf(type.getRawClass()).isEmpty()) {
      for (BeanLink link : BeanLink.of(links, config, config.introspect(type))) {
        link.storedNames().forEach(name -> keys.put(name, link.field.key()));
      }
    }
    return keys;
  }

  @Override
  public JsonDeserializer<?> modifyCollectionDeserializer(
      DeserializationConfig config,
      CollectionType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return aroundContainer(deserializer);
  }

  @Override
  public JsonDeserializer<?> modifyArrayDeserializer(
      DeserializationConfig config,
      ArrayType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return aroundContainer(deserializer);
  }

  @Override
  public JsonDeserializer<?> modifyMapDeserializer(
      DeserializationConfig config,
      MapType type,
      BeanDescription bean,
      JsonDeserializer<?> deserializer) {
    return aroundContainer(deserializer);
  }

  /** A container has no entries, but may be the outermost value. */
  private JsonDeserializer<?> aroundContainer(JsonDeserializer<?> deserializer) {
    return new LinkingDeserializer(deserializer, links, null, Collections.emptyMap());
  }
}
