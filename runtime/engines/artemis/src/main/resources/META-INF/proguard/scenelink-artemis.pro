# The adapter reads what artemis has yet to announce from these fields.
-keepclassmembers class com.artemis.World { *** batchProcessor; }
-keepclassmembers class com.artemis.BatchChangeProcessor { *** changed; *** pendingPurge; }
-keepclassmembers class com.artemis.AspectSubscriptionManager { *** changed; }
