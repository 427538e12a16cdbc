package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.Version;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.SaveGameLinks;

/**
 * Makes a mapper write every link field as an address, and read it back as a link. Use that mapper
 * on the manager's thread. The fields are set when the outermost read returns.
 */
public final class LinkModule extends com.fasterxml.jackson.databind.Module {
  private final CrossSceneReferenceManager manager;
  private final SaveGameLinks links;

  /**
   * Makes a module to register with a mapper.
   *
   * @param plainScene the id of the plain scene for holders that are read, and were in none
   */
  public LinkModule(CrossSceneReferenceManager manager, String plainScene) {
    this.manager = manager;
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
    BeanLinks beans = new BeanLinks(manager);
    context.addBeanSerializerModifier(new WriteHook(beans, links));
    context.addBeanDeserializerModifier(new ReadHook(beans, links));
  }
}
