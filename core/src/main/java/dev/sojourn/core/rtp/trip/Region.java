package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.rtp.config.RegionConfig;
import dev.sojourn.core.rtp.config.Terms;
import dev.sojourn.core.rtp.queue.Supply;
import java.time.Duration;

/** An open teleport region: its config, its queues of spots and its latency statistics. */
public record Region(RegionConfig config, Supply supply, Standby standby, Latency latency) {
  private static final Permission NO_COOLDOWN = Permission.operators("sojourn.rtp.bypass.cooldown");
  private static final Permission NO_PRICE = Permission.operators("sojourn.rtp.bypass.price");

  public String name() {
    return config.name();
  }

  public boolean admits(Sender sender) {
    return config.permission().map(sender::has).orElse(true);
  }

  /** The region's cooldown, warm-up and price, less what the sender may bypass. */
  public Terms termsFor(Sender sender) {
    Terms terms = config.terms();
    return new Terms(
        sender.has(NO_COOLDOWN) ? Duration.ZERO : terms.cooldown(),
        terms.warmup(),
        sender.has(NO_PRICE) ? 0 : terms.price());
  }
}
