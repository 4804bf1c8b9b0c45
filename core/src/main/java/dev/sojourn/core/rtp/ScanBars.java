package dev.sojourn.core.rtp;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.rtp.queue.Scan;
import dev.sojourn.core.rtp.trip.Region;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;

/**
 * Shows a boss bar for each running scan, and a message when it ends, to players with the scan
 * permission. Global thread only.
 */
final class ScanBars implements Handle {
  private static final int TICKS_BETWEEN_UPDATES = 10;

  private record View(Player player, String region) {}

  private final Regions regions;
  private final Players players;
  private final Map<View, BossBar> bars = new HashMap<>();
  private Set<String> running = Set.of();
  private long tick;

  ScanBars(Regions regions, Players players) {
    this.regions = regions;
    this.players = players;
  }

  /** Runs each tick, so that even the shortest scan is noticed and its end is announced. */
  void pulse() {
    Set<String> before = running;
    running =
        regions.all().stream()
            .filter(region -> is(region, Scan.State.RUNNING))
            .map(Region::name)
            .collect(Collectors.toSet());
    tick++;
    if (running.equals(before) && (running.isEmpty() || tick % TICKS_BETWEEN_UPDATES != 0)) {
      return;
    }
    List<Player> watchers =
        players.online().stream().filter(player -> player.has(ScanCommand.SCAN)).toList();
    hide(view -> !running.contains(view.region()) || !watchers.contains(view.player()));
    for (Region region : regions.all()) {
      if (running.contains(region.name())) {
        watchers.forEach(player -> show(player, region));
      } else if (before.contains(region.name()) && is(region, Scan.State.FINISHED)) {
        watchers.forEach(player -> player.tell(ScanCommand.stateOf(region)));
      }
    }
  }

  @Override
  public void close() {
    hide(view -> true);
  }

  private void show(Player player, Region region) {
    Component title = player.render(ScanCommand.stateOf(region));
    float progress = region.supply().scan().progress();
    View view = new View(player, region.name());
    BossBar bar = bars.get(view);
    if (bar == null) {
      bar = BossBar.bossBar(title, progress, BossBar.Color.GREEN, BossBar.Overlay.PROGRESS);
      bars.put(view, bar);
      player.audience().showBossBar(bar);
    } else {
      bar.name(title).progress(progress);
    }
  }

  private void hide(Predicate<View> stale) {
    for (View view : bars.keySet().stream().filter(stale).toList()) {
      Optional.ofNullable(bars.remove(view)).ifPresent(view.player().audience()::hideBossBar);
    }
  }

  private static boolean is(Region region, Scan.State state) {
    return region.supply().scan().state() == state;
  }
}
