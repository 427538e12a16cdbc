package dev.scenelink.processor.internal.rules;

import static java.util.Objects.requireNonNull;

import dev.scenelink.annotations.Formerly;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each member of one component or value class the keys that it is saved and found under. */
final class SavedKeys {
  private static final Set<String> RESERVED = Set.of("m_GameObject", "m_Script");
  private static final String FORMAT = "a field of the scene format";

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
    addFormerNames(members, inComponent);
  }

  /** The name that the member is saved under, then any former names. */
  List<String> of(SavedMember member) {
    return requireNonNull(keys.get(member));
  }

  /** A former name must be free, or one saved value would be read into two fields. */
  private void addFormerNames(List<SavedMember> members, boolean inComponent) {
    Map<String, Object> owners = new HashMap<>();
    if (inComponent) {
      RESERVED.forEach(name -> owners.put(name, FORMAT));
    }
    members.forEach(member -> owners.putIfAbsent(of(member).get(0), member));
    members.forEach(member -> of(member).forEach(key -> owners.putIfAbsent(key, member)));
    for (SavedMember member : members) {
      for (String former : member.member().valuesOf(Formerly.class, "value")) {
        if (member.link().isEmpty()) {
          SavedNames.checkFormerName(former, member.member(), member.place(), reporter);
        }
        Object other = owners.putIfAbsent(former, member);
        if (other == null) {
          of(member).add(former);
        } else if (!other.equals(member)) {
          reporter.report(Problem.FORMER_NAME_TAKEN, member.place(), member, former, other);
        }
      }
    }
  }

  private String currentKey(SavedMember member, boolean inComponent) {
    String name = member.name();
    SavedMember earlier = byName.putIfAbsent(name, member);
    if (earlier != null && (earlier.isWeak() || member.isWeak())) {
      return member.declarer().className().reflectionName() + "#" + name;
    } else if (earlier != null && (earlier.link().isEmpty() || member.link().isEmpty())) {
      reporter.report(Problem.FIELD_NAME, member.place(), member, earlier);
    } else if (inComponent && RESERVED.contains(name)) {
      reporter.report(Problem.FIELD_NAME, member.place(), member, FORMAT);
    }
    return name;
  }
}
