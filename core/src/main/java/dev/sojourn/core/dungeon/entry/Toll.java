package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.definition.Requirements;
import dev.sojourn.core.dungeon.session.Clears;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Checks that a player meets a dungeon's requirements, charges the entry fee and starts the
 * cooldown.
 */
public final class Toll {
  private final Definitions definitions;
  private final Vitals vitals;
  private final Accounts accounts;
  private final Coins coins;
  private final Cooldowns cooldowns;
  private final Clears clears;

  public Toll(
      Definitions definitions,
      Vitals vitals,
      Accounts accounts,
      Coins coins,
      Cooldowns cooldowns,
      Clears clears) {
    this.definitions = definitions;
    this.vitals = vitals;
    this.accounts = accounts;
    this.coins = coins;
    this.cooldowns = cooldowns;
    this.clears = clears;
  }

  /**
   * Why the player cannot enter now, or empty if they can. The answer can change while they wait,
   * so callers check again.
   */
  Optional<Message> objection(Player player, String dungeon, Requirements asked) {
    if (vitals.gameMode(player) == Vitals.GameMode.SPECTATOR) {
      return Optional.of(Refusal.SPECTATOR.message());
    }
    if (!accounts.mayPay(player)) {
      return Optional.of(Journal.UNAVAILABLE);
    }
    if (!asked.permission().map(player::has).orElse(true)) {
      return Optional.of(Refusal.FORBIDDEN.message());
    }
    List<Message> uncleared =
        asked.cleared().stream()
            .filter(id -> !clears.has(player, id))
            .map(definitions::title)
            .toList();
    if (!uncleared.isEmpty()) {
      return Optional.of(Refusal.UNCLEARED.message().with("dungeons", uncleared));
    }
    Optional<Duration> wait = cooldowns.remaining(player, cooldownOf(dungeon));
    if (asked.cooldown().isPositive() && wait.isPresent()) {
      return Optional.of(Refusal.TOO_SOON.message().with("time", wait.get()));
    }
    long balance = coins.balance(player);
    return balance < asked.cost()
        ? Optional.of(
            Refusal.TOO_POOR.message().with("cost", asked.cost()).with("balance", balance))
        : Optional.empty();
  }

  /**
   * Reserves the fee of a player who meets the requirements. The host's economy may still refuse.
   */
  Optional<Fee> secure(Player player, Requirements asked) {
    return coins.secure(player, asked.cost());
  }

  void take(Commit commit, Player player, String dungeon, Requirements asked, Fee fee) {
    if (asked.cost() > 0) {
      fee.settle(commit.onTakeover(OnTakeover.STOP));
      commit.then(() -> player.tell(Message.of("dungeon.terms.paid").with("cost", asked.cost())));
    }
    if (asked.cooldown().isPositive()) {
      cooldowns.start(
          commit.onTakeover(OnTakeover.STOP), player, cooldownOf(dungeon), asked.cooldown());
    }
  }

  private static String cooldownOf(String dungeon) {
    return "dungeon/" + dungeon;
  }
}
