package dev.sojourn.rtp;

import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.rtp.queue.RegionScan;
import dev.sojourn.rtp.teleport.RtpRegion;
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
final class ScanProgressBars implements ResourceHandle {
  private static final int TICKS_BETWEEN_UPDATES = 10;

  private record BarKey(Player player, String region) {}

  private final RtpRegionRegistry regions;
  private final Players players;
  private final Map<BarKey, BossBar> bars = new HashMap<>();
  private Set<String> running = Set.of();
  private long tick;

  ScanProgressBars(RtpRegionRegistry regions, Players players) {
    this.regions = regions;
    this.players = players;
  }

  /** Runs each tick, so that even the shortest scan is noticed and its end is announced. */
  void onTick() {
    Set<String> before = running;
    running =
        regions.all().stream()
            .filter(region -> is(region, RegionScan.State.RUNNING))
            .map(RtpRegion::name)
            .collect(Collectors.toSet());
    tick++;
    if (running.equals(before) && (running.isEmpty() || tick % TICKS_BETWEEN_UPDATES != 0)) {
      return;
    }
    List<Player> watchers =
        players.online().stream().filter(player -> player.has(RtpScanCommand.SCAN)).toList();
    hide(barKey -> !running.contains(barKey.region()) || !watchers.contains(barKey.player()));
    for (RtpRegion region : regions.all()) {
      if (running.contains(region.name())) {
        watchers.forEach(player -> show(player, region));
      } else if (before.contains(region.name()) && is(region, RegionScan.State.FINISHED)) {
        watchers.forEach(player -> player.tell(RtpScanCommand.stateOf(region)));
      }
    }
  }

  @Override
  public void close() {
    hide(barKey -> true);
  }

  private void show(Player player, RtpRegion region) {
    Component title = player.render(RtpScanCommand.stateOf(region));
    float progress = region.queues().scan().progress();
    BarKey barKey = new BarKey(player, region.name());
    BossBar bar = bars.get(barKey);
    if (bar == null) {
      bar = BossBar.bossBar(title, progress, BossBar.Color.GREEN, BossBar.Overlay.PROGRESS);
      bars.put(barKey, bar);
      player.audience().showBossBar(bar);
    } else {
      bar.name(title).progress(progress);
    }
  }

  private void hide(Predicate<BarKey> stale) {
    for (BarKey barKey : bars.keySet().stream().filter(stale).toList()) {
      Optional.ofNullable(bars.remove(barKey)).ifPresent(barKey.player().audience()::hideBossBar);
    }
  }

  private static boolean is(RtpRegion region, RegionScan.State state) {
    return region.queues().scan().state() == state;
  }
}
