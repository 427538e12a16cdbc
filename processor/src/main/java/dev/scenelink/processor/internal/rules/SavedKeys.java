package dev.scenelink.processor.internal.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each member of one component or value class the keys that it is saved and found under. */
final class SavedKeys {
  private static final Set<String> RESERVED = Set.of("m_GameObject", "m_Script");

  private final Reporter reporter;
  private final Map<String, SavedMember> byName = new HashMap<>();
  private final Map<SavedMember, List<String>> keys = new HashMap<>();

  /** Reports the members, given from the top of the hierarchy down, whose keys clash. */
  SavedKeys(List<SavedMember> members, boolean inComponent, Reporter reporter) {
    this.reporter = reporter;
    for (SavedMember member : members) {
      List<String> own = new ArrayList<>(List.of(currentKey(member, inComponent)));
      member.link().ifPresent(link -> own.addAll(link.formerNames()));
      keys.put(member, own);
    }
  }

  /** The name that the member is saved under, then any former names. */
  List<String> of(SavedMember member) {
    return requireNonNull(keys.get(member));
  }

  private String currentKey(SavedMember member, boolean inComponent) {
    String name = member.name();
    SavedMember earlier = byName.putIfAbsent(name, member);
    if (earlier != null && (earlier.isWeak() || member.isWeak())) {
      return member.declarer().className().reflectionName() + "#" + name;
    } else if (earlier != null && (earlier.link().isEmpty() || member.link().isEmpty())) {
      reporter.report(Problem.FIELD_NAME, member.place(), member, earlier);
    } else if (inComponent && RESERVED.contains(name)) {
      reporter.report(Problem.FIELD_NAME, member.place(), member, "a field of the scene format");
    }
    return name;
  }
}
