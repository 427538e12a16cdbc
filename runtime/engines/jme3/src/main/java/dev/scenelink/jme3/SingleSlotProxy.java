package dev.scenelink.jme3;

import dev.scenelink.runtime.CrossSceneReferenceProxy;
import java.util.Collections;
import java.util.List;

/** A proxy for a class with one reference. The holder is its own context, the route its target. */
abstract class SingleSlotProxy<H, V> implements CrossSceneReferenceProxy<H, H, String, V> {
  private final List<String> routes;

  SingleSlotProxy(String route) {
    routes = Collections.singletonList(route);
  }

  @Override
  public final H acquire(H holder) {
    return holder;
  }

  @Override
  public final Iterable<String> targets(H holder) {
    return routes;
  }

  @Override
  public final String route(H holder, String route) {
    return route;
  }
}
