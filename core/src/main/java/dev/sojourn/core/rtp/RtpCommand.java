package dev.sojourn.core.rtp;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.rtp.trip.Order;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.rtp.trip.Trips;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/** {@code /rtp}: turns a line into an {@link Order} for {@link Trips}. */
record RtpCommand(Regions regions, Trips trips, Players players, Executor global) {
  private static final Permission USE = Permission.everyone("sojourn.rtp.use");
  private static final Permission OTHERS = Permission.operators("sojourn.rtp.others");
  private static final Permission INFO = Permission.operators("sojourn.rtp.info");

  Command declare() {
    // Any region may be named, so that a refusal can say why; only open ones are suggested.
    Argument<String> region =
        Argument.choice("region", sender -> names(regions.all()))
            .suggesting(sender -> names(regions.openTo(sender)));
    Argument<Player> player = Argument.player("player", players::online);
    return Command.named("rtp", "rtp.about.go")
        .alias("wild")
        .requires(USE)
        .mayTake(region)
        .option(player, OTHERS)
        .runs((sender, given) -> go(sender, given.find(region), given.find(player)))
        .sub(
            Command.named("info", "rtp.about.info")
                .requires(INFO)
                .runs((sender, given) -> info(sender)));
  }

  private void go(Sender sender, Optional<String> name, Optional<Player> other) {
    Optional<Region> region =
        name.isPresent() ? regions.named(name.get()) : regions.defaultFor(sender);
    if (region.isEmpty()) {
      sender.tell(Message.of("rtp.no-regions"));
    } else if (other.isPresent()) {
      trips.forward(Order.from(sender, other.get(), region.get()));
    } else if (sender instanceof Player player) {
      trips.take(Order.of(player, region.get()));
    } else {
      sender.tell(Message.of("rtp.name-a-player"));
    }
  }

  private void info(Sender sender) {
    global.execute(() -> InfoLines.on(regions.all()).forEach(sender::tell));
  }

  private static List<String> names(List<Region> regions) {
    return regions.stream().map(Region::name).toList();
  }
}
