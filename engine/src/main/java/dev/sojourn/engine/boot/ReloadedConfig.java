package dev.sojourn.engine.boot;

import dev.sojourn.formats.document.ConfigProblem;
import java.util.List;

/**
 * The owner's files, read again and validated.
 *
 * @param warnings from the systems' config, and from the host's own settings
 * @param applyHostSettings applies the host's own settings; on the tick
 * @param needsRestart whether a host setting has changed that only a restart can apply
 */
public record ReloadedConfig(
    SystemsConfig rules,
    List<ConfigProblem> warnings,
    Runnable applyHostSettings,
    boolean needsRestart) {
  /** For a host that has no settings of its own. */
  public static ReloadedConfig of(SystemsConfig rules) {
    return new ReloadedConfig(rules, rules.warnings(), () -> {}, false);
  }
}
