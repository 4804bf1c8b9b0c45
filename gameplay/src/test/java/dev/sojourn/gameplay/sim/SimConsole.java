package dev.sojourn.gameplay.sim;

import dev.sojourn.gameplay.reward.RewardCommandRunner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A console that knows every command, until a test breaks one. */
public final class SimConsole implements RewardCommandRunner {
  private final List<String> lines = new ArrayList<>();
  private final Set<String> broken = new HashSet<>();

  private Runnable before = () -> {};

  SimConsole() {}

  @Override
  public boolean perform(String line, Map<String, String> values) {
    before.run();
    if (broken.contains(line)) {
      throw new IllegalStateException("This command was broken by a test");
    }
    return lines.add(line.replace("{player}", values.getOrDefault("player", "")));
  }

  /** The commands that have run since this server started. */
  public List<String> lines() {
    return List.copyOf(lines);
  }

  public void breakOn(String line) {
    broken.add(line);
  }

  /** Sets an action to run before each command. */
  public void before(Runnable action) {
    before = action;
  }
}
