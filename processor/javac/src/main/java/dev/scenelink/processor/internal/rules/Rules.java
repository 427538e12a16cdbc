package dev.scenelink.processor.internal.rules;

import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.model.ClassPlan;
import java.util.ArrayList;
import java.util.List;

/** Applies to a class the rules of each kind that it is annotated as. It serves one round. */
public final class Rules {
  private final HolderRules holders;
  private final ProxyRules proxies;
  private final ComponentRules components;
  private final StateRules state;
  private final PropertyRules properties;
  private final LevelTypeRules levelTypes;

  /** Reports problems to the reporter. */
  public Rules(Reporter reporter) {
    AccessorFinder accessors = new AccessorFinder();
    this.holders = new HolderRules(reporter, accessors);
    this.proxies = new ProxyRules(reporter);
    this.components = new ComponentRules(reporter, accessors);
    this.state = new StateRules(reporter, accessors);
    DefaultValues defaults = new DefaultValues();
    this.properties = new PropertyRules(reporter, accessors, defaults);
    this.levelTypes = new LevelTypeRules(reporter, accessors, defaults);
  }

  /**
   * Reports every problem of the class. What could be planned is returned even then, so that
   * clashes with other classes show in the same pass.
   *
   * @throws dev.scenelink.processor.internal.declared.MissingTypeException if the class must be
   *     tried again in the next round
   */
  public List<ClassPlan> plan(DeclaredClass type) {
    List<ClassPlan> plans = new ArrayList<>();
    if (DeclaredLink.anyIn(type)) {
      plans.add(holders.plan(type));
    }
    if (type.has(CrossSceneProxy.class)) {
      proxies.plan(type).ifPresent(plans::add);
    }
    if (type.has(SceneComponent.class)) {
      plans.add(components.plan(type));
    }
    state.plan(type).ifPresent(plans::add);
    properties.plan(type).ifPresent(plans::add);
    if (type.has(LevelType.class)) {
      plans.add(levelTypes.plan(type));
    }
    return plans;
  }
}
