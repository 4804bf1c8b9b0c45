package dev.sojourn.common.player;

import dev.sojourn.platform.ResourceHandle;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tracks the one activity, at most, that each player is in, online or not. It is not stored, so
 * each system claims its players again when it loads. Any thread.
 */
public final class ActivityRegistry {
  private final Map<UUID, Granted> claims = new ConcurrentHashMap<>();

  /** The answer to a claim. */
  public sealed interface ClaimResult {}

  /** The player is busy with something else. */
  public record Busy(PlayerActivity with) implements ClaimResult {}

  /** The claim succeeded. The player stays in the activity until this is closed. */
  public final class Granted implements ClaimResult, ResourceHandle {
    private final UUID player;
    private final PlayerActivity activity;

    private Granted(UUID player, PlayerActivity activity) {
      this.player = player;
      this.activity = activity;
    }

    @Override
    public void close() {
      claims.remove(player, this);
    }
  }

  public ClaimResult claim(UUID player, PlayerActivity activity) {
    Granted granted = new Granted(player, activity);
    Granted earlier = claims.putIfAbsent(player, granted);
    return earlier == null ? granted : new Busy(earlier.activity);
  }

  public Optional<PlayerActivity> of(UUID player) {
    return Optional.ofNullable(claims.get(player)).map(granted -> granted.activity);
  }
}
