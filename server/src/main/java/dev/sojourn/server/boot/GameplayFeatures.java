package dev.sojourn.server.boot;

import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.common.economy.CoinService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.engine.wiring.GameSystem;
import dev.sojourn.engine.wiring.SharedServices;
import dev.sojourn.gameplay.companion.CompanionCommand;
import dev.sojourn.gameplay.companion.CompanionService;
import dev.sojourn.gameplay.companion.CompanionSpotFinder;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.block.DoorListener;
import dev.sojourn.minestom.item.DroppedItemRepository;
import dev.sojourn.minestom.world.BlockOverlay;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.server.play.BasicPlayerCommands;
import dev.sojourn.server.play.BlockBuildListener;
import dev.sojourn.server.play.ChatListener;
import dev.sojourn.server.play.CreativeAuditListener;
import dev.sojourn.server.play.DirectTeleportService;
import dev.sojourn.server.play.FirstJoinListener;
import dev.sojourn.server.play.GiveCommands;
import dev.sojourn.server.play.TpCommand;
import java.util.Map;
import net.minestom.server.ServerProcess;

/**
 * Registers the ordinary gameplay of the standalone server: survival, movement checks, doors,
 * building, chat, the starter kit, companions and their commands.
 */
final class GameplayFeatures implements ResourceHandle {
  private final HandleGroup features = new HandleGroup();

  GameplayFeatures(
      ServerProcess process,
      MinestomPlatform platform,
      SharedServices services,
      ServerConfig config,
      Map<String, BlockOverlay> overlays) {
    RecordRepository recordRepository = services.recordRepository();
    PlayerDataService playerDataService = services.playerDataService();
    CoinService coins = new CoinService(services.playerDataService());

    DroppedItemRepository custody =
        new DroppedItemRepository(
            recordRepository,
            playerDataService,
            services.gameplay().rewards(),
            platform.scheduler());
    custody.recover().join();
    platform.addSurvival(config.play().combat(), custody);
    platform.addMovementChecks(_ -> true);
    features.add(new DoorListener(process, platform.worlds()));
    features.add(
        new BlockBuildListener(
            process, platform.players(), overlays, recordRepository, playerDataService));
    features.add(new CreativeAuditListener(process, platform.players()));
    features.add(new ChatListener(process, platform.players(), platform.clock()));
    FirstJoinListener firstJoinListener =
        new FirstJoinListener(
            config.play(),
            config.rules().systems().stream().map(GameSystem::hint).toList(),
            recordRepository,
            playerDataService,
            coins,
            platform.players().inventories());
    features.add(platform.events().on(PlayerEvent.Joined.class, firstJoinListener::greet));

    CommandRegistry commands = services.commands();
    DirectTeleportService directTeleportService =
        new DirectTeleportService(
            recordRepository,
            playerDataService,
            services.activities(),
            services.backLocationStore());
    new BasicPlayerCommands(
            directTeleportService, services.backLocationStore(), coins, platform.spawn())
        .all()
        .forEach(commands::register);
    new GiveCommands(
            recordRepository,
            playerDataService,
            coins,
            platform.players().inventories(),
            platform.players(),
            platform.events())
        .all()
        .forEach(commands::register);
    commands.register(
        new TpCommand(
                directTeleportService, platform.players(), platform.worlds(), platform.events())
            .command());

    CompanionService companions =
        new CompanionService(
            playerDataService,
            platform.entities(),
            new CompanionSpotFinder(platform.worlds(), SpotSafetyRule.standard()));
    features.add(companions.start(platform.events(), platform.scheduler()));
    commands.register(new CompanionCommand(companions, recordRepository).command());
  }

  @Override
  public void close() {
    features.close();
  }
}
