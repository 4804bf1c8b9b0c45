package dev.sojourn.rtp;

import dev.sojourn.platform.Message;
import dev.sojourn.rtp.queue.RegionQueueStats;
import dev.sojourn.rtp.queue.RegionScan;
import dev.sojourn.rtp.spot.SpotRejection;
import dev.sojourn.rtp.teleport.RtpRegion;
import dev.sojourn.rtp.teleport.TeleportLatencyStats;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Builds the lines of {@code /rtp info}, with the total last. Global thread only. */
final class RtpInfoReport {
  private RtpInfoReport() {}

  static List<Message> on(List<RtpRegion> regions, int activeTeleports) {
    List<Message> lines = new ArrayList<>();
    Set<String> held = new HashSet<>();
    int tickets = 0;
    boolean settled = true;
    for (RtpRegion region : regions) {
      RegionQueueStats stats = region.queues().stats();
      lines.add(queues(region, stats));
      TeleportLatencyStats.Summary latency = region.latency().summary();
      if (latency.teleports() > 0) {
        lines.add(latency(latency));
      }
      RegionScan.State scan = region.queues().scan().state();
      if (scan == RegionScan.State.RUNNING || scan == RegionScan.State.PAUSED) {
        lines.add(RtpScanCommand.stateOf(region));
      }
      if (!stats.rejections().isEmpty()) {
        lines.add(rejections(stats.rejections()));
      }
      stats.held().forEach(chunk -> held.add(region.config().world() + " " + chunk));
      tickets += stats.tickets();
      settled &= stats.settled();
    }
    if (activeTeleports > 0) {
      lines.add(Message.of("rtp.info.under-way").with("trips", activeTeleports));
    }
    lines.add(
        Message.of("rtp.info.total")
            .with("tickets", tickets)
            .with("chunks", held.size())
            .with("state", Message.of(settled ? "rtp.info.settled" : "rtp.info.filling")));
    return lines;
  }

  private static Message queues(RtpRegion region, RegionQueueStats stats) {
    return Message.of("rtp.info.region")
        .with("region", region.name())
        .with("world", region.config().world())
        .with("hot", stats.hot())
        .with("reserved", stats.reserved())
        .with("tickets", stats.tickets())
        .with("cold", stats.cold())
        .with("backlog", stats.backlog())
        .with("waiting", stats.waiting())
        .with("open", stats.openChunks());
  }

  private static Message latency(TeleportLatencyStats.Summary summary) {
    return Message.of("rtp.info.latency")
        .with("teleports", summary.teleports())
        .with("median", summary.median())
        .with("tail", summary.p99())
        .with("worst", summary.worst());
  }

  private static Message rejections(Map<SpotRejection, Long> counts) {
    List<Message> reasons = new ArrayList<>();
    counts.forEach((why, count) -> {
      String name = why.name().toLowerCase(Locale.ROOT).replace('_', '-');
      reasons.add(Message.of("rtp.rejection." + name).with("count", count));
    });
    return Message.of("rtp.info.rejected").with("reasons", reasons);
  }
}
