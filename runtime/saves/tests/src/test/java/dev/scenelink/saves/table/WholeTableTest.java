package dev.scenelink.saves.table;

import java.util.List;
import org.junit.jupiter.api.Tag;

/** Each feature of each serializer, crossed with each kind of link field. */
@Tag("slow")
class WholeTableTest extends TableTest {
  @Override
  List<Class<? extends Holder>> kindsFor(Feature feature) {
    return Kinds.ALL;
  }
}
