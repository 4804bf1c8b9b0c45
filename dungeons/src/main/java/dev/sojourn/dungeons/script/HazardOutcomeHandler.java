package dev.sojourn.dungeons.script;

import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.offer.PowerupOfferService;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.run.RunRewardPayer;
import dev.sojourn.dungeons.state.ActiveHazard;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.gameplay.encounter.MobLootDrop;
import dev.sojourn.gameplay.loot.DatapackLootTable;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.EventBus;
import java.util.List;
import java.util.Optional;

/**
 * Pays a hazard's mob drops, fires its scripts when it is cleared, and offers powerups after the
 * last hazard.
 */
public final class HazardOutcomeHandler {
  private final ScriptRunner scripts;
  private final PowerupOfferService offers;
  private final RunMemberLookup runMemberLookup;
  private final RunRewardPayer runRewardPayer;
  private final EventBus events;

  public HazardOutcomeHandler(
      ScriptRunner scripts,
      PowerupOfferService offers,
      RunMemberLookup runMemberLookup,
      RunRewardPayer runRewardPayer,
      EventBus events) {
    this.runRewardPayer = runRewardPayer;
    this.scripts = scripts;
    this.offers = offers;
    this.runMemberLookup = runMemberLookup;
    this.events = events;
  }

  void payDrops(RunTransaction runTransaction, LiveRun run, List<MobLootDrop> drops) {
    for (MobLootDrop drop : drops) {
      DatapackLootTable table = run.dungeon().rewards().lootTables().get(drop.lootTable());
      if (table != null) {
        runRewardPayer.pay(runTransaction, drop.player(), drop.cause(), RewardDefinition.of(table));
      }
    }
  }

  void onCleared(RunTransaction runTransaction, LiveRun run, ActiveHazard cleared) {
    boolean wasLast = runTransaction.run().progress().hazards().isEmpty();
    TriggerSource triggerSource = TriggerSource.at(cleared.fight().anchor());
    if (cleared.name().isPresent()) {
      scripts.fire(
          runTransaction, run, new ScriptTrigger.HazardCleared(cleared.name()), triggerSource);
    }
    if (wasLast) {
      new RunEvent.HazardCleared(runTransaction.run()).publishAfterCommit(runTransaction, events);
      scripts.fire(
          runTransaction, run, new ScriptTrigger.HazardCleared(Optional.empty()), triggerSource);
      if (runTransaction.run().inProgress()) {
        offers.makeOffers(
            runTransaction, run.dungeon(), runMemberLookup.online(runTransaction.run()));
      }
    }
  }
}
