/**
 * The contract between generated code and the runtime. Games do not call or implement anything
 * here; at most they pass a generated {@link dev.scenelink.runtime.generated.LinkEntry} to a
 * manager.
 */
package dev.scenelink.runtime.generated;
