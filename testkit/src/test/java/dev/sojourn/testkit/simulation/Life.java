package dev.sojourn.testkit.simulation;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.dungeon.DungeonPorts;
import dev.sojourn.core.dungeon.DungeonRecords;
import dev.sojourn.core.dungeon.Dungeons;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.party.PartyCommand;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.site.SitePorts;
import dev.sojourn.core.site.SiteRecords;
import dev.sojourn.core.site.Sites;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.SimWorld;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;

/** The simulated server with all three systems on it, from one start to a crash or a stop. */
final class Life {
  final SimServer server;
  final SimPlatform platform;
  final AddOns addOns;
  final Sites sites;

  private final RandomTeleport teleport;
  private final Dungeons dungeons;
  private final Commands commands;
  private Content content;

  Life(SimServer server, Content content, Bug bug, SplittableRandom random) {
    this.server = server;
    this.content = content;
    platform = server.platform;
    addOns = new AddOns(platform.events());
    Encounters encounters =
        new Encounters(
            platform.worlds(), bug.mobs(platform.mobs()), platform.events(), random.split());
    teleport = server.run(startTeleport(bug, random.split()));
    sites = server.run(platform.await(loadSites(bug, encounters, random.split())));
    dungeons = server.run(platform.await(loadDungeons(bug, encounters, random.split())));
    Content.GATEWAYS.forEach((id, place) -> dungeons.install(id, commit -> Optional.of(place)));

    commands = new Commands(platform.clock());
    List.of(
            teleport.command(),
            sites.command(),
            dungeons.command(),
            server.rewards.command(),
            new PartyCommand(server.parties, platform.players(), server.journal, platform.clock())
                .command())
        .forEach(commands::register);
  }

  Content content() {
    return content;
  }

  void reload(Content next) {
    content = next;
    teleport.reload(next.teleport(addOns.teleport));
    dungeons.reload(next.dungeons().dungeons());
  }

  void execute(Sender sender, String line) {
    commands.execute(sender, line);
  }

  /** The main world, and the dungeons'. */
  List<SimWorld> worlds() {
    return List.of(platform.worlds().main(), underworld());
  }

  SimWorld underworld() {
    return platform.worlds().get(Scenery.VOID_WORLD);
  }

  List<SimPlayer> players() {
    return platform.players().online().stream().map(SimPlayer.class::cast).toList();
  }

  private RandomTeleport startTeleport(Bug bug, SplittableRandom random) {
    return new RandomTeleport(
        content.teleport(addOns.teleport),
        addOns.teleport,
        new RandomTeleport.Ports(
            platform.worlds(),
            platform.players(),
            bug.scheduler(platform.scheduler()),
            platform.events(),
            platform.menus(),
            () -> platform.scheduler().now() * 50_000_000),
        new RandomTeleport.Shared(
            server.journal,
            server.accounts,
            bug.activities(server.activities),
            server.coins,
            server.cooldowns,
            server.wayBack),
        random);
  }

  private CompletableFuture<Sites> loadSites(
      Bug bug, Encounters encounters, SplittableRandom random) {
    return Sites.load(
        new SitePorts(
            platform.scheduler(),
            platform.events(),
            platform.players(),
            platform.worlds(),
            bug.scenery(platform.worlds()),
            platform.props(),
            platform.inventories(),
            platform.vitals(),
            encounters,
            server.parties::membersOf),
        new SiteRecords(
            server.journal,
            server.time,
            server.accounts,
            server.activities,
            server.coins,
            server.rewards,
            server.effects),
        () -> content.siteTypes(),
        random);
  }

  private CompletableFuture<Dungeons> loadDungeons(
      Bug bug, Encounters encounters, SplittableRandom random) {
    return Dungeons.load(
        new DungeonPorts(
            platform.scheduler(),
            platform.events(),
            platform.players(),
            platform.worlds(),
            bug.scenery(platform.worlds()),
            platform.props(),
            platform.menus(),
            platform.vitals(),
            bug.luggage(platform.luggage()),
            platform.mobs(),
            platform.screens(),
            encounters,
            platform::spawn),
        new DungeonRecords(
            server.journal,
            server.time,
            server.accounts,
            server.activities,
            server.coins,
            server.cooldowns,
            server.parties,
            server.rewards,
            server.effects),
        content.dungeons(),
        random);
  }
}
