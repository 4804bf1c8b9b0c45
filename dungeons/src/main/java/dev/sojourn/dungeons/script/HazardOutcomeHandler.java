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
  private final RunMemberLookup members;
  private final RunRewardPayer rewards;
  private final EventBus events;

  public HazardOutcomeHandler(
      ScriptRunner scripts,
      PowerupOfferService offers,
      RunMemberLookup members,
      RunRewardPayer rewards,
      EventBus events) {
    this.rewards = rewards;
    this.scripts = scripts;
    this.offers = offers;
    this.members = members;
    this.events = events;
  }

  void payDrops(RunTransaction change, LiveRun run, List<MobLootDrop> drops) {
    for (MobLootDrop drop : drops) {
      DatapackLootTable table = run.dungeon().rewards().lootTables().get(drop.lootTable());
      if (table != null) {
        rewards.pay(change, drop.player(), drop.cause(), RewardDefinition.of(table));
      }
    }
  }

  void onCleared(RunTransaction change, LiveRun run, ActiveHazard cleared) {
    boolean wasLast = change.run().progress().hazards().isEmpty();
    TriggerSource source = TriggerSource.at(cleared.fight().anchor());
    if (cleared.name().isPresent()) {
      scripts.fire(change, run, new ScriptTrigger.HazardCleared(cleared.name()), source);
    }
    if (wasLast) {
      new RunEvent.HazardCleared(change.run()).publishAfterCommit(change, events);
      scripts.fire(change, run, new ScriptTrigger.HazardCleared(Optional.empty()), source);
      if (change.run().inProgress()) {
        offers.makeOffers(change, run.dungeon(), members.online(change.run()));
      }
    }
  }
}
