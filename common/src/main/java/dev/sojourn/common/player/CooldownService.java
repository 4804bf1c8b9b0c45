package dev.sojourn.common.player;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.Player;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Players' named cooldowns. They use the wall clock, so they also run while the server is down. */
public final class CooldownService {
  private static final RecordKind<Instant> UNTIL = RecordKind.json("cooldown", Instant.class);

  private final PlayerDataService playerDataService;
  private final InstantSource clock;

  public CooldownService(PlayerDataService playerDataService, InstantSource clock) {
    this.playerDataService = playerDataService;
    this.clock = clock;
  }

  /** The time left, or empty if the player need not wait. */
  public Optional<Duration> remaining(Player player, String name) {
    return playerDataService
        .of(player)
        .get(UNTIL, name)
        .map(until -> Duration.between(clock.instant(), until))
        .filter(Duration::isPositive);
  }

  public void start(Commit commit, Player player, String name, Duration length) {
    playerDataService.of(player).put(commit, UNTIL, name, clock.instant().plus(length));
  }
}
