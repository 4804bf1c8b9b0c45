package dev.sojourn.runtime.wiring;

import dev.sojourn.core.rtp.config.Biomes;
import dev.sojourn.core.site.SitePorts;
import dev.sojourn.core.site.SiteRecords;
import dev.sojourn.core.site.Sites;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.site.type.Vocabulary;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.mob.MobTypes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.world.biome.Biome;

/** Reads the site types from the packs, and starts the site system. */
public final class SiteSystem implements GameSystem<SiteTypes> {
  SiteSystem() {}

  /**
   * The bundled types, with those of more packs over them, for commands that run no server.
   *
   * @throws InputException with every mistake in the packs' site types
   */
  public static SiteTypes typesIn(List<Datapack> packs) {
    return read(Content.of(packs, List.of(), warning -> {}));
  }

  @Override
  public String name() {
    return "sites";
  }

  @Override
  public SiteTypes read(Node section, Content content) {
    return read(content);
  }

  private static SiteTypes read(Content content) {
    Vocabulary known =
        new Vocabulary(MobTypes.known(), content.items(), biomes(), content.messages());
    return content.accept(SiteTypes.read(content.packs(), known));
  }

  @Override
  public CompletableFuture<Running<SiteTypes>> start(SiteTypes first, Foundation foundation) {
    AtomicReference<SiteTypes> types = new AtomicReference<>(first);
    return Sites.load(ports(foundation), records(foundation), types::get, new SplittableRandom())
        .thenApply(sites -> {
          foundation.commands().register(sites.command());
          return new Started(sites, types);
        });
  }

  @Override
  public Message hint() {
    return Message.of("site.hint");
  }

  /**
   * The known biomes. It uses the running server's registry if there is one, because Minestom does
   * not fill a new registry once it has started.
   */
  private static Set<String> biomes() {
    ServerProcess process = MinecraftServer.process();
    var registry = process == null ? Biome.createDefaultRegistry() : process.biome();
    return Stream.concat(registry.keys().stream().map(RegistryKey::name), Biomes.NEWER.stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  private static SitePorts ports(Foundation foundation) {
    MinestomPlatform platform = foundation.platform();
    return new SitePorts(
        platform.scheduler(),
        platform.events(),
        platform.players(),
        platform.worlds(),
        platform.scenery(),
        platform.props(),
        platform.inventories(),
        platform.vitals(),
        foundation.encounters(),
        foundation.parties()::membersOf);
  }

  private static SiteRecords records(Foundation foundation) {
    return new SiteRecords(
        foundation.journal(),
        foundation.time(),
        foundation.accounts(),
        foundation.activities(),
        foundation.coins(),
        foundation.rewards(),
        foundation.effects());
  }

  private record Started(Sites sites, AtomicReference<SiteTypes> types)
      implements Running<SiteTypes> {
    @Override
    public void reload(SiteTypes next) {
      types.set(next);
    }

    @Override
    public Map<Figure, Long> figures() {
      return Map.of(Figure.ACTIVE_SITES, (long) sites.registry().all().size());
    }

    @Override
    public List<Message> status() {
      return List.of(
          Message.of("site.summary")
              .with("active", sites.registry().all().size())
              .with("records", sites.ledger().size())
              .with("types", types.get().ids().size()));
    }

    @Override
    public void close() {
      sites.close();
    }
  }
}
