package dev.scenelink.saves.jackson;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.PropertyMetadata;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.deser.NullValueProvider;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.type.TypeFactory;
import java.io.IOException;
import java.lang.annotation.Annotation;
import org.jspecify.annotations.Nullable;

/** A link field's property. Reading an entry sets nothing: the manager does, at the end. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class LinkProperty extends SettableBeanProperty {
  private static final Object NOTED = new Object();

  private final LinkValue value;
  private final AnnotatedMember member;

  private LinkProperty(PropertyName name, LinkValue value, AnnotatedMember member) {
    super(name, TypeFactory.unknownType(), PropertyMetadata.STD_OPTIONAL, value);
    this.value = value;
    this.member = member;
  }

  /** Makes the property of one of a link's names, in place of any that Jackson made. */
  static LinkProperty of(BeanLink link, String name, @Nullable SettableBeanProperty ordinary) {
    LinkProperty property =
        new LinkProperty(
            PropertyName.construct(name),
            new LinkValue(link.field.key(), ordinary, () -> NOTED),
            ordinary != null ? ordinary.getMember() : link.virtualMember(name));
    property.setViews(link.views());
    return property;
  }

  @Override
  public void deserializeAndSet(JsonParser in, DeserializationContext context, Object bean)
      throws IOException {
    value.readInto(bean, in, context);
  }

  @Override
  public Object deserializeSetAndReturn(
      JsonParser in, DeserializationContext context, Object builder) throws IOException {
    return setAndReturn(builder, deserialize(in, context));
  }

  @Override
  public void set(Object bean, @Nullable Object read) throws IOException {
    if (!NOTED.equals(read)) {
      requireNonNull(value.ordinary).set(bean, read);
    }
  }

  @Override
  public Object setAndReturn(Object builder, @Nullable Object read) throws IOException {
    return NOTED.equals(read)
        ? builder
        : requireNonNull(value.ordinary).setAndReturn(builder, read);
  }

  @Override
  public void fixAccess(DeserializationConfig config) {
    if (value.ordinary != null) {
      value.ordinary.fixAccess(config);
    }
  }

  @Override
  public SettableBeanProperty withName(PropertyName name) {
    LinkProperty renamed = new LinkProperty(name, value, member);
    renamed._viewMatcher = _viewMatcher;
    return renamed;
  }

  @Override
  public SettableBeanProperty withValueDeserializer(JsonDeserializer<?> deserializer) {
    return this;
  }

  @Override
  public SettableBeanProperty withNullProvider(NullValueProvider provider) {
    return this;
  }

  @Override
  public AnnotatedMember getMember() {
    return member;
  }

  @Override
  public <A extends Annotation> @Nullable A getAnnotation(Class<A> type) {
    return member.getAnnotation(type);
  }

  @Override
  public <A extends Annotation> @Nullable A getContextAnnotation(Class<A> type) {
    return null;
  }
}
