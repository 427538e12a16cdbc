package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.ObjectCodec;
import com.fasterxml.jackson.core.Version;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGameLinks;

/**
 * Makes a mapper write every link field as an address, and read it back as a link. To Jackson a
 * link field is a property like any other, and one that it would not see is made one. Use that
 * mapper on the manager's thread. The fields are set when the outermost read returns.
 */
public final class LinkModule extends com.fasterxml.jackson.databind.Module {
  private static final int OLDEST_MINOR_VERSION = 13;

  private final SaveGameLinks links;

  /**
   * Makes a module to register with a mapper.
   *
   * @param plainScene the id of the plain scene for holders that are read, and were in none
   */
  public LinkModule(CrossSceneReferenceManager manager, String plainScene) {
    this.links = new SaveGameLinks(manager, plainScene);
  }

  @Override
  public String getModuleName() {
    return "SceneLink";
  }

  @Override
  public Version version() {
    return Version.unknownVersion();
  }

  @Override
  public void setupModule(SetupContext context) {
    Version jackson = context.getMapperVersion();
    if (jackson.getMinorVersion() < OLDEST_MINOR_VERSION) {
      throw new LinkException(
          "LinkModule needs jackson-databind 2."
              + OLDEST_MINOR_VERSION
              + " or newer, and this is "
              + jackson
              + ". Update Jackson.");
    }
    // Jackson's XML module replaces each serializer, and so would drop the marks.
    if ("XML".equals(context.<ObjectCodec>getOwner().getFactory().getFormatName())) {
      throw new LinkException("LinkModule cannot keep links in XML. Save in JSON.");
    }
    context.addBeanSerializerModifier(new WriteHook(links));
    context.addBeanDeserializerModifier(new ReadHook(links));
    context.insertAnnotationIntrospector(new AnnotationHook(links));
  }
}
