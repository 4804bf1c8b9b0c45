package dev.sojourn.core.site.runtime;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;

/** The members of an active site, and where they are. */
public final class Crew {
  private static final int GRACE = 60 * Scheduler.TICKS_PER_SECOND;
  private static final int GRACE_AFTER_RESTART = 10 * GRACE;

  private final List<UUID> members = new ArrayList<>();
  private List<Player> present = List.of();
  private int absence;
  private boolean awaited;

  Crew() {}

  public List<UUID> members() {
    return Collections.unmodifiableList(members);
  }

  /** The members who were alive and inside the edge at the last {@link #callRoll}. */
  public List<Player> present() {
    return present;
  }

  /** Updates which members are present. Called once a tick. */
  public void callRoll(Players players, RuntimeFootprint footprint) {
    present =
        members.stream()
            .flatMap(id -> players.find(id).stream())
            .filter(player -> player.isAlive() && footprint.contains(player.location()))
            .toList();
    absence = present.isEmpty() ? absence + 1 : 0;
    awaited &= present.isEmpty();
  }

  /** Pauses the site after a restart, with a longer grace period, until a member is back. */
  public void await() {
    awaited = true;
  }

  public boolean isAwaited() {
    return awaited;
  }

  /**
   * True for one tick, two seconds after the last member left, so that a brief step over the edge
   * does not count.
   */
  public boolean hasJustLeft() {
    return absence == 2 * Scheduler.TICKS_PER_SECOND;
  }

  /** Ticks that all members may still stay away. */
  public int graceLeft() {
    return (awaited ? GRACE_AFTER_RESTART : GRACE) - absence;
  }

  void add(UUID member) {
    members.add(member);
  }
}
