# The watcher's libraries are optional.
-dontwarn io.methvin.watcher.**,org.slf4j.**

# ProGuard does not know that the methods of VarHandle take any signature.
-dontwarn java.lang.invoke.VarHandle
