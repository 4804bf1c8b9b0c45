package dev.sojourn.core.effect;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.stage.StatusEffect;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.formats.block.Ids;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Gives the status effects of runs and sites, and removes them when the player leaves. It checks
 * each player's current activity, not how it ended, so it covers every way out. Its record is in
 * the player's account and changes in a commit with their saved state, so it survives a crash or a
 * move to another server.
 */
public final class ActivityEffects {
  private final Journal journal;
  private final Accounts accounts;
  private final Activities activities;
  private final Vitals vitals;

  /** The stored record of each online player who has one. */
  private final Map<Player, EffectLedger> ledgers = new HashMap<>();

  public ActivityEffects(Journal journal, Accounts accounts, Activities activities, Vitals vitals) {
    this.journal = journal;
    this.accounts = accounts;
    this.activities = activities;
    this.vitals = vitals;
  }

  /** Watches the players until closed. */
  public Handle start(Events events, Scheduler scheduler, Players players) {
    Handles handles = new Handles();
    handles.add(events.on(PlayerEvent.Joined.class, joined -> join(joined.player())));
    handles.add(events.on(PlayerEvent.Died.class, died -> die(died.player())));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> ledgers.remove(quit.player())));
    handles.add(scheduler.every(1, () -> players.online().forEach(this::follow)));
    handles.add(
        scheduler.every(
            Scheduler.TICKS_PER_SECOND, () -> players.online().forEach(this::noteExpired)));
    return handles;
  }

  /**
   * Like {@link Vitals#affect}, but only for a player who is in a run or a site. An effect of their
   * own that is stronger and lasts longer is kept. Any other is set aside, with its remaining time,
   * until this one is over.
   */
  public void give(Player player, String effect, int level, int ticks) {
    if (!player.isOnline() || level < 1 || ticks < 1) {
      return;
    }
    follow(player);
    EffectLedger ledger = ledgers.get(player);
    if (ledger == null) {
      return;
    }
    String id = Ids.full(effect);
    Optional<StatusEffect> own =
        Optional.ofNullable(vitals.effects(player).get(id))
            .filter(active -> !ledger.isGiven(id, active));
    if (own.filter(active -> active.level() > level && active.ticks() >= ticks).isEmpty()) {
      vitals.affect(player, id, level, ticks);
      // Read back, since the platform ignores an unknown effect and caps the level.
      Optional.ofNullable(vitals.effects(player).get(id))
          .ifPresent(gift -> store(player, ledger.giving(id, gift, own)));
    }
  }

  private void join(Player player) {
    accounts.of(player).get(EffectLedger.KIND).ifPresent(stored -> ledgers.put(player, stored));
    follow(player);
  }

  /** As in the game, a death ends the player's own effects too. */
  private void die(Player player) {
    EffectLedger ledger = ledgers.get(player);
    if (ledger != null) {
      ledger.given().keySet().forEach(id -> vitals.removeEffect(player, id));
      store(player, EffectLedger.opening(ledger.activity(), Map.of()));
    }
  }

  private void follow(Player player) {
    Optional<Activity> now =
        activities.of(player.id()).filter(activity -> activity != Activity.TELEPORT);
    EffectLedger ledger = ledgers.get(player);
    if (ledger != null && !now.equals(Optional.of(ledger.activity()))) {
      end(player, ledger);
    }
    if (now.isPresent() && !ledgers.containsKey(player)) {
      store(player, EffectLedger.opening(now.get(), vitals.effects(player)));
    }
  }

  private void end(Player player, EffectLedger ledger) {
    Map<String, StatusEffect> active = vitals.effects(player);
    Map<String, StatusEffect> own = ledger.ownAmong(active);
    active.keySet().stream()
        .filter(id -> !own.containsKey(id))
        .forEach(id -> vitals.removeEffect(player, id));
    own.forEach((id, effect) -> {
      if (!effect.equals(active.get(id))) {
        vitals.affect(player, id, effect.level(), effect.ticks());
      }
    });
    vitals.extinguish(player);
    ledgers.remove(player);
    Commit commit = journal.begin();
    accounts.of(player).remove(commit, EffectLedger.KIND);
    accounts.save(commit, player).submit();
  }

  /**
   * Forgets each effect that has run out, and restores the player's own effect that it replaced.
   */
  private void noteExpired(Player player) {
    EffectLedger ledger = ledgers.get(player);
    if (ledger == null || (ledger.given().isEmpty() && ledger.ailments().isEmpty())) {
      return;
    }
    Map<String, StatusEffect> active = vitals.effects(player);
    for (String id : ledger.given().keySet()) {
      if (!active.containsKey(id)) {
        Optional.ofNullable(ledger.displaced().get(id))
            .ifPresent(own -> vitals.affect(player, id, own.level(), own.ticks()));
        ledger = ledger.without(id);
      }
    }
    store(player, ledger.updatedTo(vitals.effects(player)));
  }

  private void store(Player player, EffectLedger ledger) {
    if (!ledger.equals(ledgers.put(player, ledger))) {
      Commit commit = journal.begin();
      accounts.of(player).put(commit, EffectLedger.KIND, ledger);
      accounts.save(commit, player).submit();
    }
  }
}
