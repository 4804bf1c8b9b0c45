package dev.sojourn.formats.datapack;

import dev.sojourn.formats.document.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** The tags of one registry, as a stack of packs defines them. */
public final class PackTags {
  /**
   * An entry of a tag: an id, or another tag after a {@code #}.
   *
   * @param required false if the tag says that it may be missing, as a mod's may
   */
  public record Member(String id, boolean required) {}

  private final String registry;
  private final Map<String, List<String>> builtIn;
  private final Map<String, List<PackFile>> files;

  /**
   * Finds the files, and reads none yet.
   *
   * @param registry such as {@code block}. Before 1.21 its folder had the plural.
   * @param builtIn those of the game's own tags that are known, with their ids
   */
  public PackTags(Datapacks packs, String registry, Map<String, List<String>> builtIn) {
    this.registry = registry;
    this.builtIn = builtIn;
    files = packs.versions(List.of("tags/" + registry, "tags/" + registry + "s"), List.of(".json"));
  }

  /** Whether a tag, written without its {@code #}, is defined. */
  public boolean has(String tag) {
    return files.containsKey(tag) || builtIn.containsKey(tag);
  }

  /** The ids that an id, a {@code #tag} or a list of those stands for. */
  public List<Member> read(Node node) {
    return expand(node.list(item -> item.idOrTag().required()).required(), node);
  }

  /** The ids of a tag that may be written without its {@code #}. */
  public List<Member> readTag(Node node) {
    return expand(List.of("#" + node.idOrTag().required().replace("#", "")), node);
  }

  /**
   * Expands tags to ids, each id once. A missing tag, and problems in tag files, are reported at
   * the node.
   */
  public List<Member> expand(List<String> idsAndTags, Node where) {
    List<Member> members = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Queue<Member> waiting = new ArrayDeque<>(required(idsAndTags));
    while (!waiting.isEmpty()) {
      Member member = waiting.remove();
      if (!seen.add(member.id())) {
        continue;
      }
      if (!member.id().startsWith("#")) {
        members.add(member);
      } else if (has(member.id().substring(1))) {
        waiting.addAll(values(member.id().substring(1), where));
      } else if (member.required()) {
        where.warn(
            "No pack defines the %s tag %s, so it is empty.".formatted(registry, member.id()));
      }
    }
    return members;
  }

  private List<Member> values(String tag, Node where) {
    List<Member> values = new ArrayList<>(required(builtIn.getOrDefault(tag, List.of())));
    Findings findings = new Findings();
    for (PackFile file : files.getOrDefault(tag, List.of())) {
      findings.read(file, root -> merge(root.lenient(), values));
    }
    findings.problems().forEach(where::relay);
    return values;
  }

  private static List<Member> merge(Node tag, List<Member> values) {
    if (tag.get("replace").bool().or(false)) {
      values.clear();
    }
    values.addAll(tag.get("values").list(PackTags::member).or(List.of()));
    return values;
  }

  private static Member member(Node value) {
    return value.isSection()
        ? new Member(value.get("id").idOrTag().required(), value.get("required").bool().or(true))
        : new Member(value.idOrTag().required(), true);
  }

  private static List<Member> required(List<String> ids) {
    return ids.stream().map(id -> new Member(id, true)).toList();
  }
}
