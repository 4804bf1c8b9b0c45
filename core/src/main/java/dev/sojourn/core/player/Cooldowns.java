package dev.sojourn.core.player;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Players' named cooldowns. They use the wall clock, so they also run while the server is down. */
public final class Cooldowns {
  private static final Kind<Instant> UNTIL = Kind.json("cooldown", Instant.class);

  private final Accounts accounts;
  private final InstantSource clock;

  public Cooldowns(Accounts accounts, InstantSource clock) {
    this.accounts = accounts;
    this.clock = clock;
  }

  /** The time left, or empty if the player need not wait. */
  public Optional<Duration> remaining(Player player, String name) {
    return accounts
        .of(player)
        .get(UNTIL, name)
        .map(until -> Duration.between(clock.instant(), until))
        .filter(Duration::isPositive);
  }

  public void start(Commit commit, Player player, String name, Duration length) {
    accounts.of(player).put(commit, UNTIL, name, clock.instant().plus(length));
  }
}
