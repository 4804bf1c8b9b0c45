package dev.sojourn.core.rtp;

import dev.sojourn.core.rtp.queue.Scan;
import dev.sojourn.core.rtp.queue.Stock;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.trip.Latency;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Builds the lines of {@code /rtp info}, with the total last. Global thread only. */
final class InfoLines {
  private InfoLines() {}

  static List<Message> on(List<Region> regions, int trips) {
    List<Message> lines = new ArrayList<>();
    Set<String> held = new HashSet<>();
    int tickets = 0;
    boolean settled = true;
    for (Region region : regions) {
      Stock stock = region.supply().stock();
      lines.add(queues(region, stock));
      Latency.Summary latency = region.latency().summary();
      if (latency.teleports() > 0) {
        lines.add(latency(latency));
      }
      Scan.State scan = region.supply().scan().state();
      if (scan == Scan.State.RUNNING || scan == Scan.State.PAUSED) {
        lines.add(ScanCommand.stateOf(region));
      }
      if (!stock.rejections().isEmpty()) {
        lines.add(rejections(stock.rejections()));
      }
      stock.held().forEach(chunk -> held.add(region.config().world() + " " + chunk));
      tickets += stock.tickets();
      settled &= stock.settled();
    }
    if (trips > 0) {
      lines.add(Message.of("rtp.info.under-way").with("trips", trips));
    }
    lines.add(
        Message.of("rtp.info.total")
            .with("tickets", tickets)
            .with("chunks", held.size())
            .with("state", Message.of(settled ? "rtp.info.settled" : "rtp.info.filling")));
    return lines;
  }

  private static Message queues(Region region, Stock stock) {
    return Message.of("rtp.info.region")
        .with("region", region.name())
        .with("world", region.config().world())
        .with("hot", stock.hot())
        .with("reserved", stock.reserved())
        .with("tickets", stock.tickets())
        .with("cold", stock.cold())
        .with("backlog", stock.backlog())
        .with("waiting", stock.waiting())
        .with("open", stock.openChunks());
  }

  private static Message latency(Latency.Summary summary) {
    return Message.of("rtp.info.latency")
        .with("teleports", summary.teleports())
        .with("median", summary.median())
        .with("tail", summary.p99())
        .with("worst", summary.worst());
  }

  private static Message rejections(Map<Rejection, Long> counts) {
    List<Message> reasons = new ArrayList<>();
    counts.forEach((why, count) -> {
      String name = why.name().toLowerCase(Locale.ROOT).replace('_', '-');
      reasons.add(Message.of("rtp.rejection." + name).with("count", count));
    });
    return Message.of("rtp.info.rejected").with("reasons", reasons);
  }
}
