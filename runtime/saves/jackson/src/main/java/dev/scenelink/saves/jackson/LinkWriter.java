package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A link field's property, with the name, place, views and inclusion that Jackson gave it. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class LinkWriter extends BeanPropertyWriter {
  private final HolderField field;
  private final boolean hasField;
  private final SaveGameLinks links;

  LinkWriter(BeanPropertyWriter base, String name, HolderField field, SaveGameLinks links) {
    super(base, PropertyName.construct(name));
    this.field = field;
    this.links = links;
    this.hasField =
        Arrays.stream(field.declaringClass().getDeclaredFields())
            .anyMatch(each -> each.getName().equals(field.name()));
  }

  /** Refuses the save if the link is a getter's, and Jackson writes the field behind that. */
  @SuppressWarnings("ReferenceEquality")
  void refuseIfBackedBy(BeanPropertyWriter[] properties, Object holder) {
    Object target = hasField ? null : field.get(holder);
    for (int i = 0; target != null && !(target instanceof Integer) && i < properties.length; i++) {
      AnnotatedMember member = properties[i].getMember();
      if (!(properties[i] instanceof LinkWriter)
          && member instanceof AnnotatedField
          && !((AnnotatedField) member).isPublic()
          && member.getValue(holder) == target) {
        throw SaveGameLinks.refusal(
            holder.getClass(),
            field.name(),
            "its target would be copied through the field "
                + member.getName()
                + ". Make that transient, or give it the link's name.");
      }
    }
  }

  @Override
  protected BeanPropertyWriter _new(PropertyName name) {
    return new LinkWriter(this, name.getSimpleName(), field, links);
  }

  /** So Jackson looks for none for the target's class, which it may be unable to write. */
  @Override
  public boolean hasSerializer() {
    return true;
  }

  /** A link that waits is written though its field is null. */
  @Override
  public void serializeAsField(Object holder, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    Object entry = Save.of(provider, links).entryOf(holder, field);
    boolean isLeftOut =
        entry == null
            ? _suppressNulls
            : MARKER_FOR_EMPTY.equals(_suppressableValue) && Collections.emptyList().equals(entry);
    if (!isLeftOut) {
      out.writeFieldName(_name);
      write(entry, out);
    }
  }

  @Override
  public void serializeAsElement(Object holder, JsonGenerator out, SerializerProvider provider) {
    throw SaveGameLinks.refusal(
        holder.getClass(),
        field.name(),
        "its holder is written as an array, which cannot keep links. Remove the @JsonFormat shape.");
  }

  /** Writes plain tokens, since default typing would add class names to a list. */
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
