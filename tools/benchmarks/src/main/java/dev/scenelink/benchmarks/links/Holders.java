package dev.scenelink.benchmarks.links;

import dev.scenelink.annotations.CrossSceneReference;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Fifty holder classes, so that no call site sees just one. */
final class Holders {
  private static final List<Supplier<Object>> CLASSES =
      List.of(
          H0::new, H1::new, H2::new, H3::new, H4::new, H5::new, H6::new, H7::new, H8::new, H9::new,
          H10::new, H11::new, H12::new, H13::new, H14::new, H15::new, H16::new, H17::new, H18::new,
          H19::new, H20::new, H21::new, H22::new, H23::new, H24::new, H25::new, H26::new, H27::new,
          H28::new, H29::new, H30::new, H31::new, H32::new, H33::new, H34::new, H35::new, H36::new,
          H37::new, H38::new, H39::new, H40::new, H41::new, H42::new, H43::new, H44::new, H45::new,
          H46::new, H47::new, H48::new, H49::new);

  private Holders() {}

  static Object ofRandomClass(Random random) {
    return CLASSES.get(random.nextInt(CLASSES.size())).get();
  }

  static final class Target {}

  static final class H0 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H1 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H2 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H3 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H4 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H5 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H6 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H7 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H8 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H9 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H10 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H11 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H12 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H13 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H14 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H15 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H16 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H17 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H18 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H19 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H20 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H21 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H22 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H23 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H24 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H25 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H26 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H27 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H28 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H29 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H30 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H31 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H32 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H33 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H34 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H35 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H36 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H37 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H38 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H39 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H40 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H41 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H42 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H43 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H44 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H45 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H46 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H47 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H48 {
    @CrossSceneReference @Nullable Target target;
  }

  static final class H49 {
    @CrossSceneReference @Nullable Target target;
  }
}
