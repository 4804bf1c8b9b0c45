package dev.sojourn.formats.document;

import dev.sojourn.formats.document.Problem.Severity;
import dev.sojourn.formats.document.Tree.Entry;
import dev.sojourn.formats.document.Tree.Mapping;
import dev.sojourn.formats.document.Tree.Nothing;
import dev.sojourn.formats.document.Tree.Repeat;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Pattern;

/**
 * Tracks which keys of a section the reader asked for, so that the rest are reported as unknown.
 */
final class Keys {
  /** Keys that are there for editors and people, not for the program. */
  private static final Pattern ANNOTATION = Pattern.compile("\\$schema|(\\$|_+)comment.*|//.*");

  private final Report report;
  private final Node owner;
  private final Mapping mapping;
  private final boolean excused;
  private final Map<String, Node> children = new HashMap<>();

  /** Maps each name that was asked for to the matching key, which may be spelled differently. */
  private final Map<String, String> asked = new HashMap<>();

  private boolean othersAllowed;

  Keys(Report report, Node owner, Mapping mapping, boolean excused) {
    this.report = report;
    this.owner = owner;
    this.mapping = mapping;
    this.excused = excused;
  }

  Node get(String name) {
    return child(asked.computeIfAbsent(name, this::spellingOf));
  }

  SequencedMap<String, Node> all() {
    othersAllowed = true;
    SequencedMap<String, Node> all = new LinkedHashMap<>();
    for (String key : mapping.entries().keySet()) {
      if (Encodings.isDamaged(key)) {
        child(key).error("This key " + Encodings.NOT_UNICODE);
      } else if (!ANNOTATION.matcher(key).matches()) {
        all.put(key, child(key));
      }
    }
    return Collections.unmodifiableSequencedMap(all);
  }

  void allowOthers() {
    othersAllowed = true;
  }

  /**
   * Reports duplicate and unknown keys. If the reader stopped early, a key that it never asked for
   * may be valid, so only likely typos are reported.
   */
  void check(boolean partlyRead, Severity severity) {
    for (Repeat repeat : mapping.repeats()) {
      if (!ANNOTATION.matcher(repeat.key()).matches()) {
        reportRepeat(repeat, severity);
      }
    }
    List<String> absent = asked.keySet().stream().filter(name -> !get(name).isPresent()).toList();
    mapping
        .entries()
        .forEach((key, entry) -> {
          if (!partlyRead || Names.nearest(key, absent).isPresent()) {
            checkKnown(key, entry, severity);
          }
        });
    children.values().forEach(child -> child.checkKeys(partlyRead, severity));
  }

  private void checkKnown(String key, Entry entry, Severity severity) {
    if (othersAllowed || asked.containsValue(key) || ANNOTATION.matcher(key).matches()) {
      return;
    }
    Optional<Entry> twin = Names.find(key, asked.values()).map(mapping.entries()::get);
    if (twin.isPresent()) {
      reportRepeat(new Repeat(key, twin.get().line(), entry.line()), severity);
    } else if (severity == Severity.WARNING) {
      // The game passes over unknown keys, so packs keep their notes under this one.
      if (!key.equalsIgnoreCase("comment")) {
        report.add(severity, entry.line(), pathOf(key), ignored(key));
      }
    } else {
      String shown = owner.shown(key);
      String advice = shown.equals(key) ? "" : SyntaxErrors.adviceOn(key);
      report.add(
          severity,
          entry.line(),
          pathOf(key),
          "Unknown key " + Names.quote(shown) + "." + advice + Names.hint(key, asked.keySet()));
    }
  }

  /** It lists no allowed keys, since a format that is not ours has more than those that we read. */
  private String ignored(String key) {
    return "The key %s is not known here, and is ignored.%s"
        .formatted(Names.quote(key), Names.suggestion(key, asked.keySet()));
  }

  private void reportRepeat(Repeat repeat, Severity severity) {
    report.add(
        severity,
        repeat.line(),
        pathOf(repeat.key()),
        "This key is also given on line " + repeat.firstLine() + ". Keep one of them.");
  }

  private String spellingOf(String name) {
    if (mapping.entries().containsKey(name)) {
      return name;
    }
    String folded = Names.fold(name);
    return mapping.entries().keySet().stream()
        .filter(key -> Names.fold(key).equals(folded))
        .findFirst()
        .orElse(name);
  }

  private Node child(String key) {
    Entry entry = mapping.entries().getOrDefault(key, new Entry(owner.line(), new Nothing()));
    return children.computeIfAbsent(key, k -> owner.below(pathOf(k), entry, excused));
  }

  private String pathOf(String key) {
    return (owner.path().isEmpty() ? "" : owner.path() + ".") + owner.shown(key);
  }
}
