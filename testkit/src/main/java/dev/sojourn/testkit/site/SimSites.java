package dev.sojourn.testkit.site;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.site.SitePorts;
import dev.sojourn.core.site.SiteRecords;
import dev.sojourn.core.site.Sites;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import java.util.List;
import java.util.Random;

/** The site system on a simulated server, across its restarts and crashes. */
public final class SimSites {
  private final Random random;
  private SiteTypes types;
  private SimServer server;
  private Sites sites;
  private Commands commands;

  public SimSites(SimServer server, SiteTypes types, long seed) {
    this.random = new Random(seed);
    this.types = types;
    this.server = server;
    this.sites = load();
    this.commands = register();
  }

  /** A structure whose anchor, on {@link FlatLand}, is the feet's block of that column. */
  public static StructureStart ruin(String id, int x, int z) {
    BlockPos heart = new BlockPos(x, FlatLand.FEET, z);
    return new StructureStart(id, heart.chunk(), List.of(Box.spanning(heart, heart).grown(3)));
  }

  public SimServer server() {
    return server;
  }

  public SimPlatform platform() {
    return server.platform;
  }

  public SiteLedgerSavedData ledger() {
    return sites.ledger();
  }

  public SiteRuntimeRegistry registry() {
    return sites.registry();
  }

  public void reload(SiteTypes next) {
    types = next;
  }

  public void crash() {
    continueOn(server.crash());
  }

  public void restart() {
    continueOn(server.restart());
  }

  /** Gives a command, and lets no tick pass. */
  public void type(SimPlayer player, String line) {
    player.act(() -> commands.execute(player, line));
  }

  /** Gives a command, and returns the first answer once all that it did has been announced. */
  public Message ask(SimPlayer player, String line) {
    return answerTo(player, () -> type(player, line));
  }

  public Message answerTo(SimPlayer player, Runnable deed) {
    int before = player.audience().chat().size();
    deed.run();
    platform().tickUntil(() -> player.audience().chat().size() > before);
    server.settle();
    return player.audience().chat().get(before);
  }

  /** Puts a player on the plain of the main world, and lets its chunks load. */
  public void walk(SimPlayer player, int x, int z) {
    player.walkTo(
        Location.standingIn(platform().worlds().main().id(), new BlockPos(x, FlatLand.FEET, z)));
    platform().tick(2);
  }

  /** Walks to a ruin, surveys it and activates it. */
  public ActiveSiteRuntime wake(SimPlayer player, int x, int z) {
    walk(player, x, z);
    ask(player, "site survey");
    Message answer = ask(player, "site activate");
    return registry().heldBy(player.id()).orElseThrow(() -> new AssertionError(answer));
  }

  private void continueOn(SimServer next) {
    server = next;
    sites = load();
    commands = register();
  }

  private Sites load() {
    SimPlatform platform = server.platform;
    SitePorts ports =
        new SitePorts(
            platform.scheduler(),
            platform.events(),
            platform.players(),
            platform.worlds(),
            platform.worlds(),
            platform.props(),
            platform.inventories(),
            platform.vitals(),
            server.encounters,
            server.parties::membersOf);
    SiteRecords records =
        new SiteRecords(
            server.journal,
            server.time,
            server.accounts,
            server.activities,
            server.coins,
            server.rewards,
            server.effects);
    return server.run(platform.await(Sites.load(ports, records, () -> types, random)));
  }

  private Commands register() {
    Commands registered = new Commands(server.platform.clock());
    registered.register(sites.command());
    return registered;
  }
}
