package dev.sojourn.authoring.simulate;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptReplayMode;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.formats.block.BlockPos;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Decides which scripts run in a simulated run, by their triggers and their replay modes. */
final class PlaythroughScriptRunner {
  private static final Set<ScriptTrigger> REPEATABLE_TRIGGERS =
      Set.of(
          new ScriptTrigger.Tick(),
          new ScriptTrigger.AreaEntered(),
          new ScriptTrigger.Interacted());

  private record Firing(String script, Optional<BlockPos> firedAt) {}

  private final DungeonDefinition dungeon;
  private final BiConsumer<DungeonScript, BlockPos> executor;
  private final Map<String, Integer> signals = new HashMap<>();
  private final Set<Firing> fired = new HashSet<>();
  private final Set<String> played = new HashSet<>();
  private final Map<DungeonScript, Runnable> locked = new LinkedHashMap<>();

  /** {@code executor} is given each script that runs, and the place where it fired. */
  PlaythroughScriptRunner(DungeonDefinition dungeon, BiConsumer<DungeonScript, BlockPos> executor) {
    this.dungeon = dungeon;
    this.executor = executor;
  }

  void fire(ScriptTrigger trigger, BlockPos firedAt) {
    dungeon.scripts().values().stream()
        .filter(script -> script.trigger().equals(trigger))
        .forEach(script -> play(script, firedAt));
  }

  /**
   * Raises a signal. If players can replay the script at will, it counts as raised the maximum
   * number of times.
   */
  void raise(String signal, DungeonScript from, BlockPos firedAt) {
    boolean atWill =
        from.replayMode() != ScriptReplayMode.ONCE_PER_SESSION
            && REPEATABLE_TRIGGERS.contains(from.trigger());
    int times = signals.merge(signal, atWill ? ScriptTrigger.Signalled.MAX_TIMES : 1, Integer::sum);
    dungeon.scripts().values().stream()
        .filter(script ->
            script.trigger() instanceof ScriptTrigger.Signalled on && on.matches(signal, times))
        .forEach(script -> play(script, firedAt));
  }

  /** A replayable script runs once from each place, since running it again would change nothing. */
  void play(DungeonScript script, BlockPos firedAt) {
    boolean once = script.replayMode() == ScriptReplayMode.ONCE_PER_SESSION;
    if (isUnlocked(script)
        && fired.add(new Firing(script.id(), once ? Optional.empty() : Optional.of(firedAt)))) {
      played.add(script.id());
      executor.accept(script, firedAt);
      List.copyOf(locked.keySet()).stream()
          .filter(this::isUnlocked)
          .flatMap(next -> Stream.ofNullable(locked.remove(next)))
          .forEach(Runnable::run);
    }
  }

  /** Runs {@code then} as soon as every script that this one waits for has run. */
  void whenUnlocked(DungeonScript script, Runnable then) {
    if (isUnlocked(script)) {
      then.run();
    } else {
      locked.put(script, then);
    }
  }

  /** Says what each script that is still locked waits for. */
  Stream<String> stillLocked() {
    return locked.keySet().stream()
        .flatMap(script ->
            script.after().stream()
                .filter(id -> !played.contains(id))
                .map(id ->
                    "The script '%s' waits for '%s', which never runs."
                        .formatted(script.id(), id)));
  }

  private boolean isUnlocked(DungeonScript script) {
    return played.containsAll(script.after());
  }
}
