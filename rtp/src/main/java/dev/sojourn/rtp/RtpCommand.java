package dev.sojourn.rtp;

import dev.sojourn.common.command.ChatPage;
import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.common.command.OperatorProtection;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Sender;
import dev.sojourn.rtp.config.BiomeFilterReader;
import dev.sojourn.rtp.teleport.RtpRegion;
import dev.sojourn.rtp.teleport.TeleportRequest;
import dev.sojourn.rtp.teleport.TeleportService;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;

/**
 * {@code /rtp}: turns a command line into an {@link TeleportRequest} for {@link TeleportService}.
 */
record RtpCommand(
    RtpRegionRegistry regions, TeleportService teleports, Players players, Executor global) {
  static final Permission USE = Permission.everyone("sojourn.rtp.use");
  private static final Permission BIOME = Permission.everyone("sojourn.rtp.biome");
  private static final Permission OTHERS = Permission.operators("sojourn.rtp.others");
  private static final Permission INFO = Permission.operators("sojourn.rtp.info");

  CommandDefinition declare() {
    CommandArgument<String> region = regions.argument();
    CommandArgument<String> biome =
        CommandArgument.choice("biome", sender -> knownBiomes())
            .suggesting(this::biomesSeenFor)
            .map(NamespacedIds::withNamespace);
    CommandArgument<Player> player = CommandArgument.player("player", players::online);
    return CommandDefinition.named("rtp", "rtp.about.go")
        .alias("wild")
        .requires(USE)
        .mayTake(region)
        .option(biome, BIOME)
        .option(player, OTHERS)
        .runs((sender, given) ->
            teleport(sender, given.find(region), given.find(biome), given.find(player)))
        .sub(
            CommandDefinition.named("info", "rtp.about.info")
                .requires(INFO)
                .mayTake(ChatPage.ARGUMENT)
                .runs((sender, given) -> info(sender, ChatPage.of(given))));
  }

  private void teleport(
      Sender sender, Optional<String> name, Optional<String> biome, Optional<Player> other) {
    Optional<RtpRegion> region = regions.choose(sender, name);
    if (region.isEmpty()) {
      sender.tell(Message.of("rtp.no-regions"));
    } else if (other.isPresent()) {
      OperatorProtection.check(sender, other.get());
      teleports.requestFromAnyThread(
          TeleportRequest.from(sender, other.get(), region.get()).inBiome(biome));
    } else if (sender instanceof Player player) {
      teleports.request(TeleportRequest.of(player, region.get()).inBiome(biome));
    } else {
      sender.tell(Message.of("rtp.name-a-player"));
    }
  }

  private void info(Sender sender, ChatPage page) {
    global.execute(
        () -> page.tell(sender, RtpInfoReport.on(regions.all(), teleports.count()), "/rtp info"));
  }

  /** The vanilla biomes, and datapack biomes that the server has or a region has named or seen. */
  private List<String> knownBiomes() {
    Set<String> known = new HashSet<>(BiomeFilterReader.vanilla());
    known.addAll(BiomeFilterReader.NEWER);
    known.addAll(regions.serverBiomes());
    for (RtpRegion region : regions.all()) {
      known.addAll(region.queues().biomes());
      known.addAll(region.config().biomes().allowed());
      known.addAll(region.config().biomes().denied());
    }
    return known.stream().map(NamespacedIds::withoutDefaultNamespace).sorted().toList();
  }

  private List<String> biomesSeenFor(Sender sender) {
    return regions.openTo(sender).stream()
        .flatMap(region -> region.queues().biomes().stream())
        .filter(biome -> sender.has(TeleportRequest.permissionFor(biome)))
        .map(NamespacedIds::withoutDefaultNamespace)
        .distinct()
        .sorted()
        .toList();
  }
}
