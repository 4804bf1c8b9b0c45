package dev.sojourn.rtp.teleport;

import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import dev.sojourn.rtp.config.RtpRegionConfig;
import dev.sojourn.rtp.config.TeleportCosts;
import dev.sojourn.rtp.queue.RegionQueueManager;
import java.time.Duration;

/** An open teleport region: its config, its queues of spots and its latency statistics. */
public record RtpRegion(
    RtpRegionConfig config,
    RegionQueueManager queues,
    PlayerSpotReserves playerReserves,
    TeleportLatencyStats latency) {
  private static final Permission NO_COOLDOWN = Permission.operators("sojourn.rtp.bypass.cooldown");
  private static final Permission NO_PRICE = Permission.operators("sojourn.rtp.bypass.price");

  public String name() {
    return config.name();
  }

  public boolean allows(Sender sender) {
    return config.permission().map(sender::has).orElse(true);
  }

  /** The region's cooldown, warm-up and price, less what the sender may bypass. */
  public TeleportCosts costsFor(Sender sender) {
    TeleportCosts costs = config.costs();
    return new TeleportCosts(
        sender.has(NO_COOLDOWN) ? Duration.ZERO : costs.cooldown(),
        costs.warmup(),
        sender.has(NO_PRICE) ? 0 : costs.price());
  }
}
