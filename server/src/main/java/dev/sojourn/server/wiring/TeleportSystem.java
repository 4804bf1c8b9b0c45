package dev.sojourn.server.wiring;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.rtp.config.RtpConfigReader;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.document.Node;
import dev.sojourn.minestom.MinestomPlatform;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.block.Block;

/** Random teleport on this server. */
public final class TeleportSystem implements GameSystem<TeleportSystem.Settings> {
  /** A config, and the extensions whose names it was read with. */
  public record Settings(RtpConfig config, Extensions extensions) {}

  @Override
  public String name() {
    return "rtp";
  }

  @Override
  public Settings read(Node section, Content content) {
    Extensions extensions = new Extensions();
    RtpConfigReader reader =
        new RtpConfigReader(worldIds(content), TeleportSystem::blocksIn, extensions);
    return new Settings(reader.read(section), extensions);
  }

  @Override
  public CompletableFuture<Running<Settings>> start(Settings settings, Foundation foundation) {
    MinestomPlatform platform = foundation.platform();
    RandomTeleport teleport =
        new RandomTeleport(
            settings.config(),
            settings.extensions(),
            new RandomTeleport.Ports(
                platform.worlds(),
                platform.players(),
                platform.scheduler(),
                platform.events(),
                platform.menus(),
                System::nanoTime),
            new RandomTeleport.Shared(
                foundation.journal(),
                foundation.accounts(),
                foundation.activities(),
                foundation.coins(),
                foundation.cooldowns(),
                foundation.wayBack()),
            new SplittableRandom());
    Command reload =
        Command.named("reload", "rtp.about.reload")
            .requires(Permission.operators("sojourn.reload"))
            .runs((sender, given) -> foundation.reload().accept(sender));
    foundation.commands().register(teleport.command().sub(reload));
    return CompletableFuture.completedFuture(new Started(teleport));
  }

  @Override
  public Message hint() {
    return Message.of("rtp.hint");
  }

  /**
   * Every dimension, the main one first: a region is closed, not refused, if its world is absent.
   */
  private static List<String> worldIds(Content content) {
    Environment main =
        content
            .world()
            .map(world -> world.mainDimension().environment())
            .orElse(Environment.OVERWORLD);
    return Stream.concat(Stream.of(main), Arrays.stream(Environment.values()))
        .distinct()
        .map(Environment::id)
        .toList();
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

  private record Started(RandomTeleport teleport) implements Running<Settings> {
    @Override
    public void reload(Settings settings) {
      teleport.reload(settings.config());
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
