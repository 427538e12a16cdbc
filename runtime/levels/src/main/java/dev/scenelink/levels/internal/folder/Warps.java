package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Layer;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.content.Target;
import dev.scenelink.levels.internal.content.WarpFinder;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.folder.MapNames.Found;
import dev.scenelink.levels.internal.folder.ScriptPattern.Hole;
import dev.scenelink.levels.internal.folder.ScriptPattern.Match;
import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.internal.text.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the warps among the properties of one map, its layers and its objects. */
final class Warps implements WarpFinder {
  /** One value among a holder's, under the name that a link in it has. */
  private static final class Leaf {
    final String name;
    final List<Object> path;
    final @Nullable Object value;
    final String text;

    Leaf(String name, List<Object> path, @Nullable Object value) {
      this.name = name;
      this.path = path;
      this.value = value;
      boolean isWhole = value instanceof Double && (Double) value % 1 == 0;
      this.text =
          value == null
              ? ""
              : isWhole ? Long.toString(Decimals.toLong((Double) value)) : "" + value;
    }

    boolean isInList() {
      return path.stream().anyMatch(step -> step instanceof Integer);
    }

    Written part(int start, int end, boolean isPath) {
      return new Written(path, text, start, end, isPath);
    }
  }

  private final Info level;
  private final List<PropertyPair> pairs;
  private final WarpForms forms;
  private final TypedLinks typed;
  private final MapNames maps;

  /** The very strings that are {@code file} values and may name maps. */
  private final Set<String> files;

  private final IdentityHashMap<Item, List<Reference>> byItem = new IdentityHashMap<>(0);
  private final IdentityHashMap<Layer, Item> byLayer = new IdentityHashMap<>(0);

  /** Many objects may inherit one long script. */
  private final Map<String, List<Match>> matches = new HashMap<>();

  private int count;

  Warps(
      Info level, List<PropertyPair> pairs, WarpForms forms, TypedLinks typed, Set<String> files) {
    this.level = level;
    this.pairs = pairs;
    this.forms = forms;
    this.typed = typed;
    this.files = files;
    this.maps = typed.maps;
  }

  @Override
  public boolean mayNameObjects() {
    return forms.patterns.stream().anyMatch(ScriptPattern::namesObject);
  }

  @Override
  public boolean mayBeScript(@Nullable Object value) {
    return !forms.patterns.isEmpty()
        && String.valueOf(value).trim().matches("(?s).*[ \t\n,;:(=].*");
  }

  @Override
  public synchronized Item holderFor(Layer layer) {
    return byLayer.computeIfAbsent(
        layer,
        it -> {
          Item holder = layer.asItem();
          typed.addTo(holder);
          return holder;
        });
  }

  @Override
  public synchronized List<Reference> warpsOf(Item item) {
    boolean mayHave = !files.isEmpty() || !forms.properties.isEmpty() || !forms.patterns.isEmpty();
    return mayHave && !item.raw().isEmpty()
        ? byItem.computeIfAbsent(item, this::search)
        : Collections.emptyList();
  }

  private List<Reference> search(Item item) {
    Map<String, List<Leaf>> leaves = new LinkedHashMap<>();
    item.raw().forEach((key, value) -> addLeaves(key, with(new ArrayList<>(), key), value, leaves));
    Map<String, List<Leaf>> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    anyCase.putAll(leaves);
    Set<String> done = new HashSet<>();
    item.drawnReferences().forEach(reference -> done.add(reference.name()));
    Set<String> halves = halvesOfPairs(item, done);

    List<Reference> warps = new ArrayList<>(0);
    for (List<String> form : forms.properties) {
      List<Leaf> x = form.size() == 1 ? null : anyCase.get(form.get(1));
      List<Leaf> y = form.size() == 1 ? null : anyCase.get(form.get(2));
      List<Leaf> map =
          form.get(0).equals(PropertyPair.OWN_NAME) && x != null
              ? Collections.singletonList(new Leaf(x.get(0).name, new ArrayList<>(), item.name))
              : anyCase.get(form.get(0));
      if (map == null || done.contains(map.get(0).name)) {
        continue;
      }
      List<List<Reference>> found = new ArrayList<>();
      for (int i = 0; i < map.size(); i++) {
        found.add(fromProperties(map.get(i), nth(x, i), nth(y, i)));
      }
      boolean hasCell = !nth(x, 0).text.trim().isEmpty() && !nth(y, 0).text.trim().isEmpty();
      if (hasCell || !(halves.contains(map.get(0).name) || hasCellLater(form, anyCase))) {
        number(item, map, found, warps);
        done.add(map.get(0).name);
      }
    }
    leaves.forEach(
        (name, values) -> {
          if (!done.contains(name) && !halves.contains(name)) {
            List<List<Reference>> found = new ArrayList<>();
            values.forEach(leaf -> found.add(fromValue(leaf)));
            number(item, values, found, warps);
          }
        });
    return warps;
  }

  /** A game may have several kinds of cell for one property that names a map. */
  private boolean hasCellLater(List<String> form, Map<String, List<Leaf>> leaves) {
    return forms.properties.stream()
        .skip(forms.properties.indexOf(form) + 1L)
        .anyMatch(
            other ->
                other.size() == 3
                    && other.get(0).equalsIgnoreCase(form.get(0))
                    && leaves.containsKey(other.get(1)));
  }

  /** The properties that name the map of a link to an object. */
  private Set<String> halvesOfPairs(Item item, Set<String> linked) {
    Set<String> halves = new HashSet<>();
    for (PropertyPair pair : pairs) {
      if (linked.contains(item.keyOf(pair.object))) {
        halves.add(item.keyOf(pair.map));
      }
    }
    return halves;
  }

  private static void addLeaves(
      String name, List<Object> path, @Nullable Object value, Map<String, List<Leaf>> leaves) {
    if (value instanceof Map) {
      ((Map<?, ?>) value)
          .forEach((key, member) -> addLeaves(name + "." + key, with(path, key), member, leaves));
    } else if (value instanceof List) {
      for (int i = 0; i < ((List<?>) value).size(); i++) {
        addLeaves(name, with(path, i), ((List<?>) value).get(i), leaves);
      }
    } else {
      leaves.computeIfAbsent(name, any -> new ArrayList<>(1)).add(new Leaf(name, path, value));
    }
  }

  private static List<Object> with(List<Object> path, Object step) {
    List<Object> longer = new ArrayList<>(path);
    longer.add(step);
    return longer;
  }

  private static Leaf nth(@Nullable List<Leaf> leaves, int position) {
    return leaves != null && position < leaves.size()
        ? leaves.get(position)
        : new Leaf("", Collections.emptyList(), null);
  }

  /** Gives the links of one name their positions. An empty item of a list keeps its place. */
  private void number(
      Item item, List<Leaf> leaves, List<List<Reference>> found, List<Reference> warps) {
    boolean isSingle = found.size() == 1 && found.get(0).size() == 1 && !leaves.get(0).isInList();
    int slot = 0;
    for (List<Reference> ofLeaf : found) {
      for (Reference each : ofLeaf) {
        if (++count > Limits.VALUES) {
          throw item.error("takes its level past " + Limits.VALUES + " links. Split the level.");
        }
        warps.add(each.placed(isSingle ? -1 : slot++, item.line()));
      }
      slot += ofLeaf.isEmpty() ? 1 : 0;
    }
  }

  /** Each line names a map. */
  private List<Reference> fromProperties(Leaf map, Leaf x, Leaf y) {
    List<Reference> found = new ArrayList<>(1);
    int start = 0;
    for (String line : map.text.split("\n", -1)) {
      String name = line.trim();
      int from = start + line.indexOf(name);
      start += line.length() + 1;
      Written written = mapIn(map, from, from + name.length());
      boolean mayBeNoName = name.equals("0") || name.contains("#");
      if (written != null && !(mayBeNoName && maps.of(written).map == null)) {
        found.add(new Reference(map.name, place(maps.of(written), x, y), written, null));
      }
    }
    return found;
  }

  /** A map's name, without an engine's prefix. It is null if it is empty, or is on the web. */
  private @Nullable Written mapIn(Leaf leaf, int start, int end) {
    String name = leaf.text.substring(start, end);
    if (name.isEmpty() || name.startsWith("http://") || name.startsWith("https://")) {
      return null;
    } else if (files.contains(leaf.value) || maps.isPath(name)) {
      return leaf.part(start, end, true);
    }
    int from = name.contains("://") ? name.indexOf("://") + 1 : 0;
    while (from + 1 < name.length() && name.charAt(from) == '/') {
      from++;
    }
    return leaf.part(start + from, end, false);
  }

  private Target place(Found home, Leaf x, Leaf y) {
    for (Leaf each : new Leaf[] {x, y}) {
      if (home.problem == null && !each.text.trim().isEmpty() && Float.isNaN(number(each.text))) {
        String problem =
            each.name + " is \"" + each.text + "\", which is no number. Correct it in the editor.";
        return Target.at(home.id, Spot.ANYWHERE, problem);
      }
    }
    return place(home, number(x.text), number(y.text));
  }

  private Target place(Found home, float x, float y) {
    boolean hasCell = !Float.isNaN(x) && !Float.isNaN(y);
    return Target.at(
        home.id, hasCell ? Spot.at(x, y, forms.inPixels) : Spot.ANYWHERE, home.problem);
  }

  private static float number(String text) {
    try {
      return text.isEmpty() ? Float.NaN : Float.parseFloat(text);
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }

  private List<Reference> fromValue(Leaf leaf) {
    if (!(leaf.value instanceof String)) {
      return Collections.emptyList();
    } else if (files.contains(leaf.value) && maps.isMap(leaf.text)) {
      Target whole = place(maps.at(leaf.text), Float.NaN, Float.NaN);
      return Collections.singletonList(
          new Reference(leaf.name, whole, leaf.part(0, leaf.text.length(), true), null));
    }
    List<Reference> found = new ArrayList<>(0);
    for (Match match : matches.computeIfAbsent(leaf.text, this::matchesIn)) {
      Written map =
          match.has(Hole.MAP) ? mapIn(leaf, match.start(Hole.MAP), match.end(Hole.MAP)) : null;
      if (!match.has(Hole.MAP) || (map != null && !isRowOfNumbers(match, map))) {
        found.add(fromScript(leaf, match, map));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** A pattern with no word before it also fits a colour such as 0,0,0. */
  private boolean isRowOfNumbers(Match match, Written map) {
    return match.start == map.start && !Float.isNaN(number(map.name())) && maps.of(map).map == null;
  }

  /** Where several patterns fit at one place, the one that reads furthest counts. */
  private List<Match> matchesIn(String script) {
    List<Match> all = new ArrayList<>(0);
    forms.patterns.forEach(pattern -> all.addAll(pattern.matchesIn(script)));
    all.sort((a, b) -> a.start != b.start ? a.start - b.start : b.end - a.end);
    List<Match> kept = new ArrayList<>(all.size());
    for (Match match : all) {
      if (kept.isEmpty() || kept.get(kept.size() - 1).end <= match.start) {
        kept.add(match);
      }
    }
    return kept;
  }

  private Reference fromScript(Leaf leaf, Match match, @Nullable Written map) {
    Found home = map == null ? new Found(level) : maps.of(map);
    if (!match.has(Hole.OBJECT)) {
      float x = number(textOf(leaf, match, Hole.X));
      return new Reference(
          leaf.name, place(home, x, number(textOf(leaf, match, Hole.Y))), map, null);
    }
    Written object = leaf.part(match.start(Hole.OBJECT), match.end(Hole.OBJECT), false);
    Target target =
        home.map != null
            ? TypedLinks.in(home.map, object.name())
            : Target.broken(home.id, object.name(), String.valueOf(home.problem));
    return new Reference(leaf.name, target, map, object);
  }

  private static String textOf(Leaf leaf, Match match, Hole hole) {
    return match.has(hole) ? leaf.text.substring(match.start(hole), match.end(hole)) : "";
  }
}
