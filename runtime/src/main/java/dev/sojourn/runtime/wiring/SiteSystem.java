package dev.sojourn.runtime.wiring;

import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.mob.MinestomMobTypes;
import dev.sojourn.platform.Message;
import dev.sojourn.rtp.config.BiomeFilterReader;
import dev.sojourn.sites.SitePorts;
import dev.sojourn.sites.SiteService;
import dev.sojourn.sites.SiteSharedServices;
import dev.sojourn.sites.type.SiteTypeKnownIds;
import dev.sojourn.sites.type.SiteTypeRegistry;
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
public final class SiteSystem implements GameSystem<SiteTypeRegistry> {
  SiteSystem() {}

  /**
   * The bundled types, with those of more packs over them, for commands that run no server.
   *
   * @throws InputException with every mistake in the packs' site types
   */
  public static SiteTypeRegistry typesIn(List<Datapack> packs) {
    return read(ContentSources.of(packs, List.of(), warning -> {}));
  }

  @Override
  public String name() {
    return "sites";
  }

  @Override
  public SiteTypeRegistry read(ConfigNode section, ContentSources content) {
    return read(content);
  }

  private static SiteTypeRegistry read(ContentSources content) {
    SiteTypeKnownIds known =
        new SiteTypeKnownIds(
            MinestomMobTypes.known(), content.items(), biomes(), content.messages());
    return content.accept(SiteTypeRegistry.read(content.packs(), known));
  }

  @Override
  public CompletableFuture<Running<SiteTypeRegistry>> start(
      SiteTypeRegistry first, SharedServices services) {
    AtomicReference<SiteTypeRegistry> types = new AtomicReference<>(first);
    return SiteService.load(ports(services), records(services), types::get, new SplittableRandom())
        .thenApply(sites -> {
          services.commands().register(sites.command());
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
    return Stream.concat(
            registry.keys().stream().map(RegistryKey::name), BiomeFilterReader.NEWER.stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  private static SitePorts ports(SharedServices services) {
    MinestomPlatform platform = services.platform();
    return new SitePorts(
        platform.scheduler(),
        platform.events(),
        platform.players(),
        platform.worlds(),
        platform.temporaryBlocks(),
        platform.displays(),
        platform.players().inventories(),
        services.encounters(),
        services.parties()::membersOf);
  }

  private static SiteSharedServices records(SharedServices services) {
    return new SiteSharedServices(
        services.recordRepository(),
        services.time(),
        services.playerDataService(),
        services.activities(),
        services.coins(),
        services.rewards(),
        services.effects());
  }

  private record Started(SiteService sites, AtomicReference<SiteTypeRegistry> types)
      implements Running<SiteTypeRegistry> {
    @Override
    public void reload(SiteTypeRegistry next) {
      types.set(next);
    }

    @Override
    public Map<SystemMetric, Long> metrics() {
      return Map.of(SystemMetric.ACTIVE_SITES, (long) sites.registry().all().size());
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
