package dev.scenelink.canonicalizer.internal.project;

/** What a reference into a prefab names: the prefab's GUID, and a number. */
record PrefabReference(String guid, long number) {}
