package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Replay;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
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
final class Playbook {
  private static final Set<Trigger> AT_WILL =
      Set.of(new Trigger.Tick(), new Trigger.AreaEntered(), new Trigger.Interacted());

  private record Firing(String script, Optional<BlockPos> cue) {}

  private final Definition dungeon;
  private final BiConsumer<Script, BlockPos> performer;
  private final Map<String, Integer> signals = new HashMap<>();
  private final Set<Firing> fired = new HashSet<>();
  private final Set<String> played = new HashSet<>();
  private final Map<Script, Runnable> locked = new LinkedHashMap<>();

  /** {@code performer} is given each script that runs, and the place where it fired. */
  Playbook(Definition dungeon, BiConsumer<Script, BlockPos> performer) {
    this.dungeon = dungeon;
    this.performer = performer;
  }

  void fire(Trigger trigger, BlockPos cue) {
    dungeon.scripts().values().stream()
        .filter(script -> script.trigger().equals(trigger))
        .forEach(script -> play(script, cue));
  }

  /**
   * Raises a signal. If players can replay the script at will, it counts as raised the maximum
   * number of times.
   */
  void raise(String signal, Script from, BlockPos cue) {
    boolean atWill =
        !(from.replay() instanceof Replay.OncePerSession) && AT_WILL.contains(from.trigger());
    int times = signals.merge(signal, atWill ? Trigger.Signalled.MAX_TIMES : 1, Integer::sum);
    dungeon.scripts().values().stream()
        .filter(
            script -> script.trigger() instanceof Trigger.Signalled on && on.hears(signal, times))
        .forEach(script -> play(script, cue));
  }

  /** A replayable script runs once from each place, since running it again would change nothing. */
  void play(Script script, BlockPos cue) {
    boolean once = script.replay() instanceof Replay.OncePerSession;
    if (isUnlocked(script)
        && fired.add(new Firing(script.id(), once ? Optional.empty() : Optional.of(cue)))) {
      played.add(script.id());
      performer.accept(script, cue);
      List.copyOf(locked.keySet()).stream()
          .filter(this::isUnlocked)
          .flatMap(next -> Stream.ofNullable(locked.remove(next)))
          .forEach(Runnable::run);
    }
  }

  /** Runs {@code then} as soon as every script that this one waits for has run. */
  void whenUnlocked(Script script, Runnable then) {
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

  private boolean isUnlocked(Script script) {
    return played.containsAll(script.after());
  }
}
