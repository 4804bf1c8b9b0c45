package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Hazard;
import dev.sojourn.core.encounter.MobDrop;
import dev.sojourn.core.loot.LootTable;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.reward.Reward;
import java.util.List;
import java.util.Optional;

/**
 * Pays a hazard's mob drops, fires its scripts when it is cleared, and offers powerups after the
 * last hazard.
 */
public final class Aftermath {
  private final Scripts scripts;
  private final Offers offers;
  private final Attendance attendance;
  private final Payroll payroll;
  private final Events events;

  public Aftermath(
      Scripts scripts, Offers offers, Attendance attendance, Payroll payroll, Events events) {
    this.payroll = payroll;
    this.scripts = scripts;
    this.offers = offers;
    this.attendance = attendance;
    this.events = events;
  }

  void payDrops(Change change, Run run, List<MobDrop> drops) {
    for (MobDrop drop : drops) {
      LootTable table = run.dungeon().credit().lootTables().get(drop.lootTable());
      if (table != null) {
        payroll.pay(change, drop.player(), drop.cause(), new Prize(Reward.NOTHING, List.of(table)));
      }
    }
  }

  void follow(Change change, Run run, Hazard cleared) {
    boolean wasLast = change.session().progress().hazards().isEmpty();
    Cue cue = Cue.at(cleared.fight().anchor());
    if (cleared.name().isPresent()) {
      scripts.fire(change, run, new Trigger.HazardCleared(cleared.name()), cue);
    }
    if (wasLast) {
      new RunEvent.HazardCleared(change.session()).follow(change, events);
      scripts.fire(change, run, new Trigger.HazardCleared(Optional.empty()), cue);
      if (change.session().contested()) {
        offers.make(change, run.dungeon(), attendance.online(change.session()));
      }
    }
  }
}
