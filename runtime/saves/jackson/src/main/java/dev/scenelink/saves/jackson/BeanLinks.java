package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.HolderField;
import java.util.HashSet;
import java.util.Set;

/** Finds the link fields among what Jackson knows of a class. */
final class BeanLinks {
  private final CrossSceneReferenceManager manager;

  BeanLinks(CrossSceneReferenceManager manager) {
    this.manager = manager;
  }

  boolean hasLinkFields(BeanDescription bean) {
    return !manager.linkFieldsOf(bean.getBeanClass()).isEmpty();
  }

  /** The names that Jackson gives the link fields, after annotations and naming strategies. */
  Set<String> propertyNames(BeanDescription bean) {
    Set<String> names = new HashSet<>();
    for (HolderField field : manager.linkFieldsOf(bean.getBeanClass())) {
      for (BeanPropertyDefinition property : bean.findProperties()) {
        // Jackson calls the property of getADoor "adoor".
        String own = property.getInternalName();
        if (property.hasField() ? own.equals(field.name()) : own.equalsIgnoreCase(field.name())) {
          names.add(property.getName());
        }
      }
    }
    return names;
  }

  /** Whether the class is written as an array, which has no room for named entries. */
  boolean isWrittenAsArray(BeanDescription bean) {
    JsonFormat format = bean.getClassAnnotations().get(JsonFormat.class);
    boolean isArray = format != null && format.shape() == JsonFormat.Shape.ARRAY;
    if (isArray && hasLinkFields(bean)) {
      throw new IllegalArgumentException(
          bean.getBeanClass().getName()
              + " has link fields, which cannot be kept in an array. Remove its @JsonFormat shape.");
    }
    return isArray;
  }
}
