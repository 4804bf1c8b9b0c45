package dev.sojourn.dungeons.script;

import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.function.Predicate;

/** Fires scripts when members use blocks or die, and opens the loot chests that they use. */
public final class ScriptTriggerListener {
  private final LiveRunRegistry runs;
  private final ScriptDispatcher scriptDispatcher;
  private final LootChestService chests;
  private final RecordRepository recordRepository;

  public ScriptTriggerListener(
      LiveRunRegistry runs,
      ScriptDispatcher scriptDispatcher,
      LootChestService chests,
      RecordRepository recordRepository) {
    this.runs = runs;
    this.scriptDispatcher = scriptDispatcher;
    this.chests = chests;
    this.recordRepository = recordRepository;
  }

  /** Start it before the listener that removes dead players from their run. */
  public ResourceHandle start(EventBus events) {
    HandleGroup handles = new HandleGroup();
    handles.add(
        events.on(GameplayEvent.UsedBlock.class, used -> onBlockUsed(used.player(), used.block())));
    handles.add(events.on(PlayerEvent.Died.class, died -> onDeath(died.player())));
    return handles;
  }

  private void onDeath(Player player) {
    TriggerSource triggerSource = TriggerSource.by(player, player.location().block());
    runs.of(player)
        .ifPresent(
            run -> scriptDispatcher.fire(run, new ScriptTrigger.PlayerDied(), triggerSource));
  }

  private void onBlockUsed(Player player, BlockPos block) {
    runs.of(player)
        .ifPresent(run -> {
          Predicate<InteractiveBlock> used =
              interactiveBlock -> interactiveBlock.pos().equals(block) && mayAct(player);
          InteractiveBlock.interactBlocks(run.layout())
              .filter(used)
              .forEach(usedBlock -> fireInteractScript(player, run, usedBlock));
          if (LootChestService.isChest(run.layout(), block) && mayAct(player)) {
            chests.open(run, block, player);
          }
        });
  }

  private void fireInteractScript(Player player, LiveRun run, InteractiveBlock usedBlock) {
    String script = usedBlock.script(run.dungeon());
    if (scriptDispatcher.isLocked(run, script)) {
      player.tell(Message.of("dungeon.script.locked"));
    } else {
      scriptDispatcher.fire(run, script, TriggerSource.by(player, usedBlock.pos()));
    }
  }

  private boolean mayAct(Player player) {
    boolean accepting = recordRepository.isAccepting();
    if (!accepting) {
      player.tell(RecordRepository.UNAVAILABLE);
    }
    return accepting;
  }
}
