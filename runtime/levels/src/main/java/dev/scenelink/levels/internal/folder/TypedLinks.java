package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Target;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.gltf.Linker;
import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.internal.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the links among the properties of one level's objects. */
final class TypedLinks implements Linker {
  private static final Pattern FILE_END =
      Pattern.compile("\\.(?:tmx|tmj|json|glb|gltf|j3o)[ \\t]{0,9}#", Pattern.CASE_INSENSITIVE);
  private static final Pattern LINE_END = Pattern.compile("[\\r\\n]+");
  private static final Pattern QUOTED_ITEM =
      Pattern.compile("\\s*+(\"[^\"\\r\\n]*+\"|'[^'\\r\\n]*+')\\s*+,?\\s*+");

  final MapNames maps;
  private final FolderProject project;
  private final Info level;
  private final List<PropertyPair> pairs;

  /** The links in each text, since many objects may inherit one long text. */
  private final Map<String, List<Target>> linksInText = new HashMap<>();

  /** How many positions each name of the object at hand has used. */
  private Map<String, Integer> slots = new HashMap<>();

  private int count;

  /** What the object at hand means by a name in its own file. */
  private UnaryOperator<String> inOwnFile = UnaryOperator.identity();

  TypedLinks(FolderProject project, Info level, List<PropertyPair> pairs) {
    this.project = project;
    this.level = level;
    this.pairs = pairs;
    this.maps = new MapNames(project, level);
  }

  @Override
  public void addTo(Item item, UnaryOperator<String> inOwnFile) {
    this.inOwnFile = inOwnFile;
    addTo(item);
  }

  @Override
  public boolean hasLink(@Nullable Object value) {
    if (value instanceof Map) {
      return ((Map<?, ?>) value).values().stream().anyMatch(this::hasLink);
    }
    return value instanceof List
        ? ((List<?>) value).stream().anyMatch(this::hasLink)
        : !targetsOf(value).isEmpty();
  }

  void addTo(Item item) {
    if (!pairs.isEmpty()) {
      Set<String> paired = new HashSet<>();
      pairs.forEach(pair -> addPaired(item, pair, paired));
      item.paired = paired.isEmpty() ? item.paired : paired;
    }
    slots = slots.isEmpty() ? slots : new HashMap<>();
    for (Map.Entry<String, ?> property : item.raw().entrySet()) {
      if (!item.paired.contains(property.getKey())) {
        add(item, property.getKey(), property.getValue(), false);
      }
    }
  }

  private void add(Item item, String name, @Nullable Object value, boolean inList) {
    if (value instanceof Map) {
      ((Map<?, ?>) value).forEach((key, member) -> add(item, name + "." + key, member, inList));
    } else if (value instanceof List) {
      ((List<?>) value).forEach(element -> add(item, name, element, true));
    } else {
      List<Target> targets = targetsOf(value);
      if (!inList && targets.size() == 1) {
        add(item, name, -1, targets.get(0));
      } else if (inList || !targets.isEmpty()) {
        int slot = slots.getOrDefault(name, 0);
        slots.put(name, slot + Math.max(1, targets.size())); // An empty item keeps its place.
        for (Target target : targets) {
          add(item, name, slot++, target);
        }
      }
    }
  }

  private Reference add(Item item, String name, int index, Target target) {
    if (++count > Limits.VALUES) {
      throw item.error("takes its level past " + Limits.VALUES + " links. Split the level.");
    }
    Reference link =
        new Reference(name, index, item.line(), target.renamedIn(level.id(), inOwnFile));
    item.add(link);
    return link;
  }

  private List<Target> targetsOf(@Nullable Object value) {
    if (value instanceof Pointer) {
      String id = value.toString();
      return id.equals("0")
          ? Collections.emptyList()
          : Collections.singletonList(Target.of(level.id(), id, null));

    } else if (value instanceof String) {
      return linksInText.computeIfAbsent((String) value, this::parse);
    }
    return Collections.emptyList();
  }

  /** If one line is a link, all are meant to be. */
  private List<Target> parse(String text) {
    if (text.indexOf('#') < 0) {
      return Collections.emptyList();
    }
    List<Target> targets = new ArrayList<>();
    boolean any = false;
    int end = 0;
    for (String untrimmed : linesOf(text)) {
      String line = untrimmed.trim();
      int start = text.indexOf(line, end);
      end = start + line.length();
      Matcher fileEnd = FILE_END.matcher(line);
      if (fileEnd.find() && !FilePaths.isRemote(line.substring(0, fileEnd.end()))) {
        any = true;
        targets.add(
            link(line.substring(0, fileEnd.end() - 1).trim(), line.substring(fileEnd.end()))
                .typedIn(text, start, start + fileEnd.end() - 1, end));
      } else if (!line.isEmpty()) {
        targets.add(
            Target.broken(
                level.id(),
                line,
                "\""
                    + line
                    + "\" is no link, unlike another line of the property. Write it as FILE#OBJECT."));
      }
    }
    return any && !(isTiled() && project.warps.isScript(text)) ? targets : Collections.emptyList();
  }

  private boolean isTiled() {
    return !FilePaths.isGltf(level.file());
  }

  /** A list that was typed into a string, as in Python or JSON, has a line for each item. */
  private static List<String> linesOf(String text) {
    String list = text.trim();
    if (list.startsWith("[") && list.endsWith("]")) {
      List<String> items = new ArrayList<>();
      Matcher item = QUOTED_ITEM.matcher(list).region(1, list.length() - 1);
      while (item.lookingAt()) {
        items.add(item.group(1).substring(1, item.group(1).length() - 1));
        item.region(item.end(), item.regionEnd());
      }
      if (item.regionStart() == item.regionEnd()) {
        return items;
      }
    }
    return Arrays.asList(LINE_END.split(text, -1));
  }

  private Target link(String file, String object) {
    if (FilePaths.extension(file).equals("j3o") && !Content.key(object).isEmpty()) {
      // Only jMonkeyEngine can read that scene.
      return Target.of(project.idAt(project.pathIn(level, file)), Content.key(object), null);
    }
    MapNames.Found home = maps.at(file);
    return home.map != null
        ? in(home.map, object)
        : Target.broken(home.id, object.trim(), String.valueOf(home.problem));
  }

  static Target in(Info home, String object) {
    String key = Content.key(object);
    if (key.isEmpty()) {
      return Target.broken(home.id(), key, "It names no object. Put an id or a name after the #.");
    }
    boolean isPadded = key.startsWith("0") && Names.isNumber(key) && !FilePaths.isGltf(home.file());
    int zeros = 0;
    while (isPadded && zeros < key.length() - 1 && key.charAt(zeros) == '0') {
      zeros++;
    }
    return Target.of(home.id(), key.substring(zeros), null);
  }

  private void addPaired(Item item, PropertyPair pair, Set<String> paired) {
    String name = item.keyOf(pair.object.equals(PropertyPair.OWN_NAME) ? pair.map : pair.object);
    if (name == null) {
      return;
    }
    String map = half(item, pair.map);
    String object = half(item, pair.object);
    if (map.isEmpty() && object.contains("#")) {
      return; // It is a whole link by itself.
    }
    paired.add(name);
    if (map.isEmpty() || object.isEmpty()) {
      return;
    }
    List<Info> maps = project.mapsEndingIn(map);
    add(
            item,
            name,
            -1,
            maps.size() == 1
                ? in(maps.get(0), object)
                : Target.broken(map, object, mismatch(pair, map, maps)))
        .pairedFrom(written(item, pair.map), written(item, pair.object));
  }

  private static Written written(Item item, String property) {
    boolean isName = property.equals(PropertyPair.OWN_NAME);
    String text = isName ? item.name : String.valueOf(item.get(property));
    return Written.trimmed(isName ? null : item.keyOf(property), text, 0, text.length(), false);
  }

  private String mismatch(PropertyPair pair, String map, List<Info> maps) {
    String start =
        (pair.map.equals(PropertyPair.OWN_NAME) ? "Its name" : pair.map)
            + " is \""
            + map
            + "\", and ";
    if (maps.isEmpty()) {
      String nearest = project.likelyMeant(map + ".tmx");
      String hint = nearest == null ? "" : " The nearest is \"" + nearest + "\".";
      return start + "no map's path ends in that." + hint + " Correct it, or restore the map.";
    }
    return start
        + "the paths of several maps end in that: "
        + Names.list(maps, Info::path)
        + ". Add the folder's name, or rename a map.";
  }

  /** One value of a pair, which is empty if it is missing, empty or 0. */
  private static String half(Item item, String property) {
    Object value = property.equals(PropertyPair.OWN_NAME) ? item.name : item.get(property);
    if (value instanceof Double && (Double) value % 1 == 0) {
      value = Decimals.toLong((Double) value);
    }
    String text = value == null ? "" : value.toString().trim();
    return text.equals("0") ? "" : text;
  }
}
