package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Replay;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.formats.block.BlockPos;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Decides which scripts run, by their triggers and their replay modes. */
final class Playbook {
  private static final Set<Trigger> AT_WILL =
      Set.of(new Trigger.Tick(), new Trigger.AreaEntered(), new Trigger.Interacted());

  private record Firing(String script, Optional<BlockPos> cue) {}

  private final Definition dungeon;
  private final BiConsumer<Script, BlockPos> performer;
  private final Map<String, Integer> signals = new HashMap<>();
  private final Set<Firing> fired = new HashSet<>();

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

  /** A script that players can replay at will raises its signal as often as anything waits for. */
  void raise(String signal, Script from, BlockPos cue) {
    boolean atWill =
        !(from.replay() instanceof Replay.OncePerSession) && AT_WILL.contains(from.trigger());
    int times = signals.merge(signal, atWill ? Trigger.Signalled.MAX_TIMES : 1, Integer::sum);
    dungeon.scripts().values().stream()
        .filter(
            script -> script.trigger() instanceof Trigger.Signalled on && on.hears(signal, times))
        .forEach(script -> play(script, cue));
  }

  /** A script that may be replayed runs once from each place, since again would do no more. */
  void play(Script script, BlockPos cue) {
    boolean once = script.replay() instanceof Replay.OncePerSession;
    if (fired.add(new Firing(script.id(), once ? Optional.empty() : Optional.of(cue)))) {
      performer.accept(script, cue);
    }
  }
}
