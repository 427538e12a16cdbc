package dev.scenelink.check.internal.levels;

import static dev.scenelink.scenes.internal.survey.Wording.quote;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Layer;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds values that were meant to be links. A game knows them by its link fields. Without its
 * classes there are two signs: the value is nearly a link, or is one in other objects of the class.
 */
final class Mistyped {
  /** Most properties are never links, so only this many plain values of each are remembered. */
  private static final int KEPT = 100;

  /** Blender exports an object that was picked with the eyedropper as its name and "Object". */
  private static final String PICKED = "the picked object ";

  private static final int LONGEST = 500;
  private static final Pattern WITH_HASH = Pattern.compile("([^#]*+)#([^#]++)");
  private static final Pattern WITH_OTHER_MARK =
      Pattern.compile("(.+\\.(?i:tmx|tmj|glb|gltf))[ :;,/@|>]++([^ :;,/]++)");

  private record Property(String project, String type, String name) {}

  private record Value(Outline level, Outline.Item holder, String name, String text) {}

  private record Guess(Cause cause, String advice) {}

  private record Doubt(Property property, Value value, String advice) {}

  private final List<Fault> faults;
  private final List<Doubt> doubtful = new ArrayList<>();
  private final Map<LevelProject, Set<String>> levelNames = new HashMap<>();
  private final Map<Property, Value> links = new HashMap<>();
  private final Map<Property, Value> nearLinks = new HashMap<>();
  private final Map<Property, List<Value>> plain = new LinkedHashMap<>();

  Mistyped(List<Fault> faults) {
    this.faults = faults;
  }

  /** Reports the level's near links, and notes its other values for {@link #reportOddOnes}. */
  void search(LevelProject project, LevelContent content, Outline level) {
    Set<String> names = levelNames.computeIfAbsent(project, Mistyped::namesOfLevels);
    Map<String, Optional<Guess>> guesses = new HashMap<>(); // Many objects may inherit one text.
    List<LevelObject> objects = LevelOutlines.objectsOf(content);
    int firstLayer = objects.size();
    content.layers().forEach(layer -> objects.add(((Layer) layer).asHolder()));
    for (int i = 0; i < objects.size(); i++) {
      Item object = (Item) objects.get(i);
      boolean isLayer = i >= firstLayer;
      Set<String> linked = new HashSet<>();
      Set<String> warps = new HashSet<>();
      object.drawnReferences().forEach(reference -> linked.add(reference.name()));
      object.warps().forEach(warp -> warps.add(warp.name()));
      String type =
          i == 0 ? "\nlevel" : Names.fold((isLayer ? object.inLayer().type() : object.type()));
      Outline.Item holder = isLayer ? LevelOutlines.item(object.inLayer()) : level.items.get(i);
      for (Map.Entry<String, Object> leaf : leavesOf(object)) {
        Value value = new Value(level, holder, leaf.getKey(), leaf.getValue().toString());
        Property property = new Property(level.project, type, Names.fold(value.name));
        if (object.paired.contains(value.name)) {
          continue; // It is no link where the other half of its pair is empty, and no mistake.
        } else if (warps.contains(value.name)) {
          continue; // Other objects' scripts need no warp, and their files need be no maps.
        } else if (linked.contains(value.name)) {
          links.putIfAbsent(property, value);
          continue;
        }
        Optional<Guess> guess =
            guesses.computeIfAbsent(value.text, text -> guess(text, names, content, level.format));
        if (guess.isEmpty()) {
          List<Value> kept = plain.computeIfAbsent(property, any -> new ArrayList<>(1));
          if (kept.size() < KEPT) {
            kept.add(value);
          }
        } else if (guess.get().cause == Cause.MISTYPED_LINK) {
          report(value, Cause.MISTYPED_LINK, guess.get().advice);
          nearLinks.putIfAbsent(property, value);
        } else {
          doubtful.add(new Doubt(property, value, guess.get().advice));
        }
      }
    }
  }

  /** Reports the plain values of properties that are links in other objects of their class. */
  void reportOddOnes() {
    for (Doubt doubt : doubtful) {
      boolean isSure = linkIn(doubt.property) != null;
      report(doubt.value, isSure ? Cause.MISTYPED_LINK : Cause.DOUBTFUL_LINK, doubt.advice);
    }
    plain.forEach(
        (property, values) -> {
          Value link = linkIn(property);
          if (link == null) {
            return;
          }
          for (Value value : values) {
            report(
                value,
                Cause.MISTYPED_LINK,
                "It is meant as one in %s, at %s. %s"
                    .formatted(
                        link.holder.describe(),
                        link.level.place(link.holder.line()),
                        howToLink(value.level.format)));
          }
        });
  }

  private @Nullable Value linkIn(Property property) {
    return property.type.isEmpty() ? null : links.getOrDefault(property, nearLinks.get(property));
  }

  private static Set<String> namesOfLevels(LevelProject project) {
    return project.levels().stream()
        .map(LevelInfo::name)
        .map(Names::fold)
        .collect(Collectors.toSet());
  }

  /** The values that are not blank, with members and items under the names that links have. */
  private static List<Map.Entry<String, Object>> leavesOf(Item object) {
    List<Map.Entry<String, Object>> leaves = new ArrayList<>();
    object.raw().forEach((name, value) -> addLeaves(name, value, leaves));
    return leaves;
  }

  private static void addLeaves(
      String name, @Nullable Object value, List<Map.Entry<String, Object>> leaves) {
    if (value instanceof Map<?, ?> members
        && members.keySet().equals(Set.of("name", "type"))
        && "Object".equals(members.get("type"))) {
      leaves.add(Map.entry(name, PICKED + members.get("name")));
    } else if (value instanceof Map<?, ?> members) {
      members.forEach((key, member) -> addLeaves(name + "." + key, member, leaves));
    } else if (value instanceof List<?> items) {
      items.forEach(item -> addLeaves(name, item, leaves));
    } else if (value != null && !value.toString().isBlank() && !value.toString().equals("0")) {
      leaves.add(Map.entry(name, value));
    }
  }

  private static Optional<Guess> guess(
      String text, Set<String> levels, LevelContent own, Outline.Format format) {
    String line = text.length() > LONGEST ? "" : text.strip().lines().findFirst().orElse("");
    Matcher hash = WITH_HASH.matcher(line);
    if ((format == Outline.Format.GLTF && line.startsWith(PICKED))
        || (hash.matches() && isNearLink(hash.group(1), hash.group(2), levels, own))) {
      return Optional.of(new Guess(Cause.MISTYPED_LINK, howToLink(format)));
    }
    Matcher other = WITH_OTHER_MARK.matcher(line);
    if (other.matches() && levels.contains(levelNameIn(other.group(1)))) {
      String meant = other.group(1) + "#" + other.group(2);
      return Optional.of(new Guess(Cause.DOUBTFUL_LINK, "If one is meant, write " + meant + "."));
    }
    return Optional.empty();
  }

  private static boolean isNearLink(
      String file, String object, Set<String> levels, LevelContent own) {
    if (file.isEmpty()) { // #fade is a colour, and #1 a label.
      return !object.matches("\\p{XDigit}+") && !own.find(object).isEmpty();
    }
    // "Cave #2" is a title, and cave.html#top is another program's business.
    String extension = FilePaths.extension(file.strip());
    boolean namesLevel =
        extension.isEmpty()
            ? !file.endsWith(" ")
            : List.of("tmx", "tmj", "json", "glb", "gltf", "ldtk").stream()
                .anyMatch(known -> isOneSlipFrom(extension, known));
    return !FilePaths.isRemote(file)
        && (extension.equals("blend") || (namesLevel && levels.contains(levelNameIn(file))));
  }

  private static boolean isOneSlipFrom(String typed, String known) {
    boolean shuffled =
        typed.length() == known.length() && known.chars().allMatch(c -> typed.indexOf(c) >= 0);
    return shuffled
        || (typed.length() <= known.length() + 1
            && Names.areAlike(typed, known)
            && typed.charAt(0) == known.charAt(0));
  }

  private static String levelNameIn(String path) {
    return Names.fold(
        FilePaths.withoutExtension(FilePaths.name(FilePaths.normalize(path.strip()))));
  }

  static String howToLink(Outline.Format format) {
    return switch (format) {
      case LDTK -> "In LDtk, make the field an Entity ref.";
      case GLTF -> "Name the exported file and the object, as in crypt.glb#Door.";
      default -> "Name the map's file and the object, as in dungeon.tmx#Gate.";
    };
  }

  private void report(Value value, Cause cause, String advice) {
    String shown = value.text.length() > LONGEST ? value.text.substring(0, LONGEST) : value.text;
    String message =
        "The field %s of %s is %s, which is no link. %s"
            .formatted(quote(value.name), value.holder.describe(), quote(shown), advice);
    faults.add(
        new Fault(
            value.level.file,
            value.holder.line(),
            cause,
            value.holder.name(),
            value.name,
            Wording.oneLine(message)));
  }
}
