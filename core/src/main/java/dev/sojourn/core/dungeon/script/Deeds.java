package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.function.Predicate;

/** Fires scripts when members use blocks or die, and opens the loot chests that they use. */
public final class Deeds {
  private final Runs runs;
  private final Prompter prompter;
  private final Chests chests;
  private final Journal journal;

  public Deeds(Runs runs, Prompter prompter, Chests chests, Journal journal) {
    this.runs = runs;
    this.prompter = prompter;
    this.chests = chests;
    this.journal = journal;
  }

  /** Start it before the listener that removes dead players from their run. */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(events.on(StageEvent.UsedBlock.class, used -> use(used.player(), used.block())));
    handles.add(events.on(PlayerEvent.Died.class, died -> die(died.player())));
    return handles;
  }

  private void die(Player player) {
    Cue cue = Cue.by(player, player.location().block());
    runs.of(player).ifPresent(run -> prompter.fire(run, new Trigger.PlayerDied(), cue));
  }

  private void use(Player player, BlockPos block) {
    runs.of(player)
        .ifPresent(run -> {
          Predicate<Fixture> used = fixture -> fixture.pos().equals(block) && mayAct(player);
          Fixture.switches(run.blueprint()).filter(used).forEach(lever -> pull(player, run, lever));
          if (Chests.isChest(run.blueprint(), block) && mayAct(player)) {
            chests.open(run, block, player);
          }
        });
  }

  private void pull(Player player, Run run, Fixture lever) {
    String script = lever.script(run.dungeon());
    if (prompter.isLocked(run, script)) {
      player.tell(Message.of("dungeon.script.locked"));
    } else {
      prompter.fire(run, script, Cue.by(player, lever.pos()));
    }
  }

  private boolean mayAct(Player player) {
    boolean accepting = journal.isAccepting();
    if (!accepting) {
      player.tell(Journal.UNAVAILABLE);
    }
    return accepting;
  }
}
