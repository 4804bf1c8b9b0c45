package dev.sojourn.rtp.plugin;

import dev.sojourn.common.economy.Economy;
import dev.sojourn.common.economy.ExternalEconomy;
import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.common.player.CooldownService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.PlayerStateStore;
import dev.sojourn.rtp.RandomTeleport;
import dev.sojourn.rtp.config.RtpConfig;
import dev.sojourn.rtp.config.TeleportExtensionRegistry;
import java.util.SplittableRandom;

/** Builds random teleport for the plugin, without the other systems of a Sojourn server. */
final class PluginRtpFactory {
  private PluginRtpFactory() {}

  static RandomTeleport start(
      RtpConfig config,
      TeleportExtensionRegistry extensions,
      RecordStore store,
      PluginHostServices host,
      PluginPlayerLoader playerLoader,
      HandleGroup running) {
    RandomTeleport.Ports ports = host.ports();
    RecordRepository recordRepository = new RecordRepository(store, ports.scheduler());
    PlayerDataService playerDataService =
        new PlayerDataService(recordRepository, PlayerStateStore.SAVED_BY_HOST);
    Economy economy =
        running.add(
            new ExternalEconomy("host", host.economy(), recordRepository, ports.scheduler()));
    RandomTeleport teleport =
        new RandomTeleport(
            config,
            extensions,
            new RandomTeleport.Ports(
                ports.worlds(),
                playerLoader,
                ports.scheduler(),
                playerLoader.events(),
                ports.nanoTime()),
            new RandomTeleport.Dependencies(
                recordRepository,
                playerDataService,
                new ActivityRegistry(),
                economy,
                new CooldownService(playerDataService, host.clock()),
                new BackLocationStore(playerDataService)),
            new SplittableRandom(host.clock().millis()));
    playerLoader.open(playerDataService, recordRepository);
    return teleport;
  }
}
