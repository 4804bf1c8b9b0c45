package dev.sojourn.gameplay.action;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The names that one definition gives to its scripts, signals and so on. They are collected in a
 * first pass over the file, so that a script can refer to what a later one declares. Each kind of
 * name is also the lookup by which a key refers to one.
 */
public final class ScriptNames {
  public static final String SCRIPT = "script_name";
  public static final String SIGNAL = "signal_name";

  private final Map<String, Set<String>> byKind = new HashMap<>();

  public void declare(String kind, String name) {
    of(kind).add(name);
  }

  /** The names of a kind. The set follows later declarations. */
  public Set<String> of(String kind) {
    return byKind.computeIfAbsent(kind, unused -> new HashSet<>());
  }
}
