package dev.scenelink.processor;

import java.util.Optional;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Finds classes by canonical name, since elements must not be kept from one round to the next.
 *
 * @param moduleName the module being compiled, empty for the unnamed one, and null for Java 8
 */
record Lookup(Elements elements, @Nullable String moduleName) {
  static Lookup from(Elements elements, TypeElement compiled) {
    ModuleElement module = elements.getModuleOf(compiled);
    return new Lookup(elements, module == null ? null : module.getQualifiedName().toString());
  }

  Optional<ModuleElement> module() {
    return Optional.ofNullable(moduleName).map(elements::getModuleElement);
  }

  /** Without a module to look from, javac searches every module of the JDK for each name. */
  Optional<TypeElement> type(String name) {
    Optional<ModuleElement> module = module();
    return Optional.ofNullable(
        module.isPresent()
            ? elements.getTypeElement(module.get(), name)
            : elements.getTypeElement(name));
  }
}
