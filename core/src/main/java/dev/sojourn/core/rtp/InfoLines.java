package dev.sojourn.core.rtp;

import dev.sojourn.core.rtp.queue.Stock;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The lines of {@code /rtp info}, the total last. The global owner. */
final class InfoLines {
  private InfoLines() {}

  static List<Message> on(List<Region> regions) {
    List<Message> lines = new ArrayList<>();
    Set<String> held = new HashSet<>();
    int tickets = 0;
    boolean settled = true;
    for (Region region : regions) {
      Stock stock = region.supply().stock();
      lines.add(queues(region, stock));
      if (!stock.rejections().isEmpty()) {
        lines.add(rejections(stock.rejections()));
      }
      stock.held().forEach(chunk -> held.add(region.config().world() + " " + chunk));
      tickets += stock.tickets();
      settled &= stock.settled();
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
        .with("cold", stock.cold())
        .with("backlog", stock.backlog())
        .with("waiting", stock.waiting())
        .with("open", stock.openChunks());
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
