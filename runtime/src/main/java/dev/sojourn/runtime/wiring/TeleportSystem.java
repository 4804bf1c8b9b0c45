package dev.sojourn.runtime.wiring;

import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.rtp.RandomTeleport;
import dev.sojourn.rtp.config.RtpConfig;
import dev.sojourn.rtp.config.RtpConfigReader;
import dev.sojourn.rtp.config.TeleportExtensionRegistry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.block.Block;

/** Reads the teleport config, and starts random teleport. */
public final class TeleportSystem implements GameSystem<RtpConfig> {
  private final TeleportExtensionRegistry extensions;

  TeleportSystem(TeleportExtensionRegistry extensions) {
    this.extensions = extensions;
  }

  @Override
  public String name() {
    return "rtp";
  }

  @Override
  public RtpConfig read(ConfigNode section, ContentSources content) {
    return new RtpConfigReader(content.worlds(), TeleportSystem::blocksIn, extensions)
        .read(section);
  }

  @Override
  public CompletableFuture<Running<RtpConfig>> start(RtpConfig config, SharedServices services) {
    MinestomPlatform platform = services.platform();
    LongAdder teleports = new LongAdder();
    extensions.onTeleport(_ -> teleports.increment());
    RandomTeleport teleport =
        new RandomTeleport(
            config,
            extensions,
            new RandomTeleport.Ports(
                platform.worlds(),
                platform.players(),
                platform.scheduler(),
                platform.events(),
                System::nanoTime),
            new RandomTeleport.Dependencies(
                services.recordRepository(),
                services.playerDataService(),
                services.activities(),
                services.coins(),
                services.cooldowns(),
                services.backLocationStore()),
            new SplittableRandom());
    CommandDefinition reload =
        CommandDefinition.named("reload", "rtp.about.reload")
            .requires(Permission.operators("sojourn.reload"))
            .runs((sender, given) -> services.reload().accept(sender));
    services.commands().register(teleport.command().sub(reload));
    return CompletableFuture.completedFuture(new Started(teleport, teleports));
  }

  @Override
  public Message hint() {
    return Message.of("rtp.hint");
  }

  private static Optional<Set<String>> blocksIn(String tag) {
    return Optional.of(tag)
        .filter(Key::parseable)
        .map(id -> Block.staticRegistry().getTag(Key.key(id)))
        .map(blocks ->
            StreamSupport.stream(blocks.spliterator(), false)
                .map(block -> block.key().asString())
                .collect(Collectors.toSet()));
  }

  private record Started(RandomTeleport teleport, LongAdder teleports)
      implements Running<RtpConfig> {
    @Override
    public void reload(RtpConfig config) {
      teleport.reload(config);
    }

    @Override
    public Map<SystemMetric, Long> metrics() {
      return Map.of(SystemMetric.TELEPORTS, teleports.sum());
    }

    @Override
    public List<Message> status() {
      return List.of(teleport.status());
    }

    @Override
    public void close() {
      teleport.close();
    }
  }
}
