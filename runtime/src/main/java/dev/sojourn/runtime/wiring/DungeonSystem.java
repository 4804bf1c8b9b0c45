package dev.sojourn.runtime.wiring;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.authoring.studio.RoomStudio;
import dev.sojourn.dungeons.DungeonContent;
import dev.sojourn.dungeons.DungeonDataServices;
import dev.sojourn.dungeons.DungeonPorts;
import dev.sojourn.dungeons.DungeonService;
import dev.sojourn.dungeons.addon.DungeonExtensionRegistry;
import dev.sojourn.dungeons.definition.DungeonReadContext;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.gameplay.loot.LootTableRegistry;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.mob.MinestomMobTypes;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import net.minestom.server.potion.PotionEffect;

/** Reads the dungeons from the packs, and starts the dungeon system. */
public final class DungeonSystem implements GameSystem<DungeonContent> {
  private final DungeonExtensionRegistry extensions;

  DungeonSystem(DungeonExtensionRegistry extensions) {
    this.extensions = extensions;
  }

  @Override
  public String name() {
    return "dungeons";
  }

  @Override
  public DungeonContent read(ConfigNode section, ContentSources content) {

    DungeonReadContext readContext =
        new DungeonReadContext(
            content.accept(JigsawContent.load(content.packs(), new MinestomRegistryLookup())),
            extensions.powerups(),
            MinestomMobTypes.known(),
            content.items(),
            PotionEffect.values().stream().map(PotionEffect::name).collect(Collectors.toSet()),
            new LootTableRegistry(content.packs(), content.items()),
            content.messages());
    return content.accept(DungeonContent.read(content.packs(), readContext));
  }

  @Override
  public CompletableFuture<Running<DungeonContent>> start(
      DungeonContent content, SharedServices services) {
    DungeonPorts ports = ports(services);
    return DungeonService.load(ports, records(services), content, new SplittableRandom())
        .thenCombineAsync(
            RoomStudio.load(
                new RoomStudio.Ports(
                    ports.scheduler(), ports.events(), ports.worlds(), ports.displays()),
                services.recordRepository(),
                services.folder().datapacks()),
            (dungeons, studio) -> open(dungeons, studio, services),
            ports.scheduler().global());
  }

  @Override
  public ResourceHandle idle(SharedServices services) {
    return DungeonService.startDisabled(ports(services), records(services));
  }

  @Override
  public Message hint() {
    return Message.of("dungeon.hint");
  }

  private Running<DungeonContent> open(
      DungeonService dungeons, RoomStudio studio, SharedServices services) {
    HandleGroup attached = new HandleGroup();
    attached.add(services.platform().events().on(DungeonEvent.class, extensions::announce));
    services.commands().register(attached.add(studio).command());
    services
        .defaultGateways()
        .forEach(defaultGateway ->
            dungeons.installGateway(defaultGateway.dungeon(), defaultGateway.prepare()));
    services.commands().register(dungeons.command());
    return new Started(dungeons, attached);
  }

  private static DungeonPorts ports(SharedServices services) {
    MinestomPlatform platform = services.platform();
    return new DungeonPorts(
        platform.scheduler(),
        platform.events(),
        platform.players(),
        platform.worlds(),
        platform.temporaryBlocks(),
        platform.displays(),
        platform.players().inventorySnapshots(),
        platform.entities(),
        services.encounters(),
        services::spawn);
  }

  private static DungeonDataServices records(SharedServices services) {
    return new DungeonDataServices(
        services.recordRepository(),
        services.time(),
        services.playerDataService(),
        services.activities(),
        services.coins(),
        services.cooldowns(),
        services.parties(),
        services.rewards(),
        services.effects());
  }

  private record Started(DungeonService dungeons, ResourceHandle attached)
      implements Running<DungeonContent> {
    @Override
    public void reload(DungeonContent content) {
      dungeons.reload(content.dungeons());
    }

    @Override
    public Map<SystemMetric, Long> metrics() {
      return Map.of(SystemMetric.ACTIVE_RUNS, (long) dungeons.activeRuns());
    }

    @Override
    public List<Message> status() {
      return List.of(Message.of("dungeon.summary").with("runs", dungeons.activeRuns()));
    }

    @Override
    public void close() {
      dungeons.close();
      attached.close();
    }
  }
}
