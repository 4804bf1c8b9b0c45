package dev.sojourn.core.rtp;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.command.OperatorProtection;
import dev.sojourn.core.command.Page;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.rtp.config.Biomes;
import dev.sojourn.core.rtp.trip.Order;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.rtp.trip.Trips;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;

/** {@code /rtp}: turns a command line into an {@link Order} for {@link Trips}. */
record RtpCommand(Regions regions, Trips trips, Players players, Executor global) {
  static final Permission USE = Permission.everyone("sojourn.rtp.use");
  private static final Permission BIOME = Permission.everyone("sojourn.rtp.biome");
  private static final Permission OTHERS = Permission.operators("sojourn.rtp.others");
  private static final Permission INFO = Permission.operators("sojourn.rtp.info");

  Command declare() {
    Argument<String> region = regions.argument();
    Argument<String> biome =
        Argument.choice("biome", sender -> knownBiomes())
            .suggesting(this::biomesSeenFor)
            .map(Ids::full);
    Argument<Player> player = Argument.player("player", players::online);
    return Command.named("rtp", "rtp.about.go")
        .alias("wild")
        .requires(USE)
        .mayTake(region)
        .option(biome, BIOME)
        .option(player, OTHERS)
        .runs((sender, given) ->
            go(sender, given.find(region), given.find(biome), given.find(player)))
        .sub(
            Command.named("info", "rtp.about.info")
                .requires(INFO)
                .mayTake(Page.ARGUMENT)
                .runs((sender, given) -> info(sender, Page.of(given))));
  }

  private void go(
      Sender sender, Optional<String> name, Optional<String> biome, Optional<Player> other) {
    Optional<Region> region = regions.choose(sender, name);
    if (region.isEmpty()) {
      sender.tell(Message.of("rtp.no-regions"));
    } else if (other.isPresent()) {
      OperatorProtection.check(sender, other.get());
      trips.forward(Order.from(sender, other.get(), region.get()).in(biome));
    } else if (sender instanceof Player player) {
      trips.take(Order.of(player, region.get()).in(biome));
    } else {
      sender.tell(Message.of("rtp.name-a-player"));
    }
  }

  private void info(Sender sender, Page page) {
    global.execute(
        () -> page.tell(sender, InfoLines.on(regions.all(), trips.count()), "/rtp info"));
  }

  /** The vanilla biomes, and datapack biomes that the server has or a region has named or seen. */
  private List<String> knownBiomes() {
    Set<String> known = new HashSet<>(Biomes.vanilla());
    known.addAll(Biomes.NEWER);
    known.addAll(regions.serverBiomes());
    for (Region region : regions.all()) {
      known.addAll(region.supply().biomes());
      known.addAll(region.config().biomes().allowed());
      known.addAll(region.config().biomes().denied());
    }
    return known.stream().map(Ids::brief).sorted().toList();
  }

  private List<String> biomesSeenFor(Sender sender) {
    return regions.openTo(sender).stream()
        .flatMap(region -> region.supply().biomes().stream())
        .filter(biome -> sender.has(Order.permissionFor(biome)))
        .map(Ids::brief)
        .distinct()
        .sorted()
        .toList();
  }
}
