package game;

import com.google.auto.value.AutoValue;

@AutoValue
abstract class Door {
  abstract String name();
}
