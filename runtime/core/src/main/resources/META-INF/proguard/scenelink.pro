# ServiceLoader finds the generated entries by name. All other classes and fields may be renamed.
-keepnames class dev.scenelink.runtime.generated.LinkEntry
-keep class * extends dev.scenelink.runtime.generated.LinkEntry {
  public <init>();
}

# These annotations are for compilers, and are not needed at run time.
-dontwarn org.jspecify.annotations.**
-dontwarn org.teavm.interop.PlatformMarker,org.teavm.jso.JSBody
