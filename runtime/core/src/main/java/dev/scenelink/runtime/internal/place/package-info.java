/**
 * Where a value goes: fields, slots of lists and routes of proxies, reached through the generated
 * accessors. It uses no other internal package.
 */
package dev.scenelink.runtime.internal.place;
