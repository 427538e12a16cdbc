package dev.scenelink.canonicalizer;

/** What a reference into a prefab names: the prefab's GUID, and a number. */
record Target(String guid, long number) {}
