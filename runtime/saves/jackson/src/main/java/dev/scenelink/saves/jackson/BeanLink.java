package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.PropertyNamingStrategy;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.introspect.VirtualAnnotatedMember;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One link field, as Jackson knows it. */
final class BeanLink {
  final HolderField field;
  private final MapperConfig<?> config;
  private final BeanDescription bean;

  /** Its field, getter and setter, seen by Jackson or not. */
  private final List<AnnotatedMember> members = new ArrayList<>();

  /** Whether a subclass has a link field of the same name, which hides this one from Jackson. */
  private boolean isShadowed;

  private BeanLink(HolderField field, MapperConfig<?> config, BeanDescription bean) {
    this.field = field;
    this.config = config;
    this.bean = bean;
  }

  static List<BeanLink> of(SaveGameLinks links, MapperConfig<?> config, BeanDescription bean) {
    List<HolderField> fields = links.fieldsOf(bean.getBeanClass());
    List<BeanLink> found = new ArrayList<>();
    for (HolderField field : fields) {
      BeanLink link = new BeanLink(field, config, bean);
      for (HolderField other : fields) {
        link.isShadowed |=
            other.name().equals(field.name())
                && !other.declaringClass().isAssignableFrom(field.declaringClass());
      }
      bean.getClassInfo().fields().forEach(link::addIfOwn);
      bean.getClassInfo().memberMethods().forEach(link::addIfOwn);
      found.add(link);
    }
    return found;
  }

  /** Whether the class may be the game's own, and so have links or an address. */
  static boolean isOfTheGame(Class<?> type) {
    String name = type.getName();
    return !type.isPrimitive()
        && !type.isArray()
        && !Enum.class.isAssignableFrom(type)
        && !name.startsWith("java.")
        && !name.startsWith("com.fasterxml.");
  }

  private void addIfOwn(AnnotatedMember member) {
    if (owns(member)) {
      members.add(member);
    }
  }

  /** Whether this is the link's field, or its getter or setter. */
  boolean owns(@Nullable AnnotatedMember member) {
    if (member == null || isShadowed) {
      return false;
    }
    if (member instanceof AnnotatedField) {
      return member.getName().equals(field.name())
          && member.getDeclaringClass() == field.declaringClass();
    }
    String name = withoutModule(member.getName());
    String own = Character.toUpperCase(field.name().charAt(0)) + field.name().substring(1);
    return member instanceof AnnotatedMethod
        && (((AnnotatedMethod) member).getParameterCount() == 0
            ? name.equals("get" + own) || name.equals("get" + field.name())
            : name.equals("set" + own) || name.equals("set" + field.name()));
  }

  /** Whether the property stands for the link. A builder's does if it has the link's name. */
  boolean is(BeanPropertyDefinition property) {
    if (isShadowed) {
      return false;
    }
    return withoutModule(property.getInternalName()).equals(field.name())
        || owns(property.getAccessor())
        || (property.hasField() && owns(property.getField()));
  }

  /** Kotlin ends the accessors of an {@code internal} property with the name of its module. */
  static String withoutModule(String name) {
    int dollar = name.indexOf('$');
    return dollar > 0 ? name.substring(0, dollar) : name;
  }

  /** Whether the game has told Jackson not to write it. */
  boolean isIgnored() {
    AnnotationIntrospector annotations = config.getAnnotationIntrospector();
    for (AnnotatedMember member : members) {
      if (annotations.hasIgnoreMarker(member)
          || annotations.findPropertyAccess(member) == JsonProperty.Access.WRITE_ONLY) {
        return true;
      }
    }
    return false;
  }

  /** The name that Jackson would give it, if it saw it. */
  String name() {
    for (AnnotatedMember member : members) {
      PropertyName explicit = config.getAnnotationIntrospector().findNameForSerialization(member);
      if (explicit != null && explicit.hasSimpleName()) {
        return explicit.getSimpleName();
      }
    }
    return isShadowed ? field.key() : translate(field.name());
  }

  /** Every name that a save may have for it. SceneLink 1.1 wrote the key, whatever the mapper. */
  Set<String> storedNames() {
    Set<String> names = new LinkedHashSet<>();
    for (BeanPropertyDefinition property : bean.findProperties()) {
      if (is(property)) {
        names.add(property.getName());
      }
    }
    names.add(name());
    names.add(field.key());
    for (String former : field.formerNames()) {
      names.add(former);
      names.add(translate(former));
    }
    return names;
  }

  Class<?> @Nullable [] views() {
    for (AnnotatedMember member : members) {
      Class<?>[] views = config.getAnnotationIntrospector().findViews(member);
      if (views != null) {
        return views;
      }
    }
    return bean.findDefaultViews();
  }

  /** A member for a property that Jackson has none for. */
  AnnotatedMember virtualMember(String name) {
    return new VirtualAnnotatedMember(
        bean.getClassInfo(), bean.getBeanClass(), name, config.constructType(Object.class));
  }

  private String translate(String name) {
    Object strategy = config.getAnnotationIntrospector().findNamingStrategy(bean.getClassInfo());
    if (strategy instanceof Class) {
      strategy = ClassUtil.createInstance((Class<?>) strategy, config.canOverrideAccessModifiers());
    } else if (strategy == null) {
      strategy = config.getPropertyNamingStrategy();
    }
    AnnotatedField own =
        !members.isEmpty() && members.get(0) instanceof AnnotatedField
            ? (AnnotatedField) members.get(0)
            : null;
    return strategy == null
        ? name
        : ((PropertyNamingStrategy) strategy).nameForField(config, own, name);
  }
}
