package dev.sojourn.server.access;

import dev.sojourn.formats.document.ConfigNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * The {@code access} section: the whitelist's switch, and permission groups.
 *
 * @param members the groups of each player, by lower-case name or UUID
 * @param nodeReferences each node and wildcard of the groups, for {@link PermissionNodeValidator}
 *     to check
 */
public record AccessSettings(
    boolean whitelist,
    Map<String, PermissionGroup> groups,
    Map<String, List<String>> members,
    List<NodeReference> nodeReferences) {
  private static final String EVERYONE = "default";
  private static final Pattern BARE_UUID =
      Pattern.compile("^([0-9a-f]{8})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{12})$");
  private static final Pattern RULE = Pattern.compile("-?([a-z0-9_:/-]+\\.)*([a-z0-9_:/-]+|\\*)");

  /** {@code rules} says of each node, or wildcard, whether it is granted or denied. */
  public record PermissionGroup(List<String> inherits, Map<String, Boolean> rules) {
    /** The most specific rule decides: {@code a.b.c}, then {@code a.b.*}, then {@code a.*}. */
    Optional<Boolean> verdict(String node) {
      Boolean verdict = rules.get(node);
      for (int end = node.length(); verdict == null && end > 0; ) {
        end = node.lastIndexOf('.', end - 1);
        verdict = rules.get(node.substring(0, end + 1) + "*");
      }
      return Optional.ofNullable(verdict);
    }
  }

  /** A node or a wildcard, and where the config has it. */
  public record NodeReference(String node, String file, int line, String path) {}

  public static AccessSettings read(ConfigNode section) {
    Map<String, ConfigNode> declared = byName(section.get("groups"));
    Set<String> names = new LinkedHashSet<>(declared.keySet());
    names.add(EVERYONE);
    Map<String, PermissionGroup> groups = new HashMap<>();
    List<NodeReference> nodeReferences = new ArrayList<>();
    declared.forEach((name, group) -> groups.put(name, readGroup(group, names, nodeReferences)));
    Map<String, List<String>> members = new HashMap<>();
    byName(section.get("players"))
        .forEach((player, list) -> members.put(player, readNames(list, names)));
    return new AccessSettings(
        section.get("whitelist").bool().or(false), groups, members, nodeReferences);
  }

  /**
   * Whether the player's groups grant or deny a node. Their own groups are checked first, in order;
   * then the groups that those inherit; then {@code default}.
   */
  Optional<Boolean> verdict(String name, UUID id, String node) {
    List<String> asked = new ArrayList<>(members.getOrDefault(id.toString(), List.of()));
    asked.addAll(members.getOrDefault(lower(name), List.of()));
    return verdict(asked, node).or(() -> verdict(new ArrayList<>(List.of(EVERYONE)), node));
  }

  private Optional<Boolean> verdict(List<String> asked, String node) {
    for (int next = 0; next < asked.size(); next++) {
      PermissionGroup group =
          groups.getOrDefault(asked.get(next), new PermissionGroup(List.of(), Map.of()));
      Optional<Boolean> verdict = group.verdict(lower(node));
      if (verdict.isPresent()) {
        return verdict;
      }
      asked.addAll(group.inherits().stream().filter(parent -> !asked.contains(parent)).toList());
    }
    return Optional.empty();
  }

  /** By lower-case key. A UUID gets its dashes, which Mojang's own look-ups leave out. */
  private static Map<String, ConfigNode> byName(ConfigNode section) {
    Map<String, ConfigNode> named = new LinkedHashMap<>();
    section
        .entries()
        .forEach((key, node) -> {
          ConfigNode duplicate =
              named.put(BARE_UUID.matcher(lower(key)).replaceFirst("$1-$2-$3-$4-$5"), node);
          if (duplicate != null) {
            node.error("This is also given on line " + duplicate.line() + ". Keep one of them.");
            duplicate.skipKeyChecks();
          }
        });
    return named;
  }

  private static PermissionGroup readGroup(
      ConfigNode group, Set<String> names, List<NodeReference> nodeReferences) {
    Map<String, Boolean> rules = new HashMap<>();
    for (ConfigNode item : group.get("permissions").items()) {
      String rule =
          item.string()
              .map(AccessSettings::lower)
              .check(RULE.asMatchPredicate(), "is not a node like sojourn.back or -sojourn.*")
              .required();
      boolean denied = rule.startsWith("-");
      String node = denied ? rule.substring(1) : rule;
      rules.put(node, !denied);
      nodeReferences.add(new NodeReference(node, item.file(), item.line(), item.path()));
    }
    return new PermissionGroup(readNames(group.get("inherits"), names), rules);
  }

  private static List<String> readNames(ConfigNode list, Set<String> names) {
    return list.list(item -> item.oneOf(names).required()).or(List.of());
  }

  private static String lower(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }
}
