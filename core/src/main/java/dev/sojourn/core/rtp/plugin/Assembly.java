package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Store;
import java.util.SplittableRandom;

/** Builds random teleport for the plugin, without the other systems of a Sojourn server. */
final class Assembly {
  private Assembly() {}

  static RandomTeleport start(
      RtpConfig config, Extensions extensions, Store store, Host host, Reception reception) {
    RandomTeleport.Ports ports = host.ports();
    Journal journal = new Journal(store, ports.scheduler());
    Accounts accounts = new Accounts(journal, Bodies.SAVED_ELSEWHERE);
    if (extensions.economy().isEmpty()) {
      extensions.useEconomy(host.economy());
    }
    RandomTeleport teleport =
        new RandomTeleport(
            config,
            extensions,
            new RandomTeleport.Ports(
                ports.worlds(),
                reception,
                ports.scheduler(),
                reception.events(),
                ports.menus(),
                ports.nanoTime()),
            new RandomTeleport.Shared(
                journal,
                accounts,
                new Activities(),
                new Coins(accounts),
                new Cooldowns(accounts, host.clock()),
                new WayBack(accounts)),
            new SplittableRandom(host.clock().millis()));
    reception.open(accounts, journal);
    return teleport;
  }
}
