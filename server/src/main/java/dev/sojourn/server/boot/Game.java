package dev.sojourn.server.boot;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.world.MinestomWorld;
import dev.sojourn.minestom.world.Overlay;
import dev.sojourn.runtime.boot.Engine;
import dev.sojourn.runtime.boot.Revision;
import dev.sojourn.runtime.boot.Setting;
import dev.sojourn.runtime.wiring.Foundation;
import dev.sojourn.server.access.Access;
import dev.sojourn.server.access.AccessCommands;
import dev.sojourn.server.login.Doorman;
import dev.sojourn.server.login.Logins;
import dev.sojourn.server.network.SocketListener;
import dev.sojourn.server.world.GatewayPads;
import dev.sojourn.server.world.Land;
import dev.sojourn.server.world.SavedPlaces;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;

/**
 * Puts the parts of a server together on a Minestom process. It is made before the ticks begin, and
 * started and closed while they run, all from the main thread.
 */
final class Game implements Handle {
  private static final int STOP_PATIENCE_SECONDS = 30;

  private final Handles parts = new Handles();
  private final Blueprint blueprint;
  private final Access access;
  private final MinestomPlatform platform;
  private final Map<String, Overlay> overlays = new HashMap<>();
  private final Engine engine;
  private final Foundation foundation;
  private final Doorman doorman;
  private final Operations operations;

  /** {@code reread} reads the owner's files again; {@code stop} asks for the server to stop. */
  Game(
      ServerProcess process,
      ServeOptions options,
      Blueprint blueprint,
      Supplier<Blueprint> reread,
      Store store,
      Land land,
      Runnable stop) {
    this.blueprint = blueprint;
    Messages messages = new Messages(blueprint.rules().catalog());
    platform =
        parts.add(new MinestomPlatform(process, messages, this::permits, land.home()::spawn));
    Journal journal = new Journal(store, platform.scheduler());
    access = Access.load(journal, blueprint.access(), options.operators()).join();
    openWorlds(process, land, journal);
    Location spawn = land.home().spawn();
    engine =
        new Engine(
            blueprint.rules(),
            new Setting(
                platform,
                options.folder(),
                messages,
                journal,
                platform.bodies(),
                Coins::new,
                UnaryOperator.identity(),
                spawn,
                new GatewayPads(land, Objects.requireNonNull(overlays.get(spawn.world()))).all(),
                () -> revise(reread.get())));
    engine.addExpeditionCommands();
    foundation = engine.foundation();
    doorman = new Doorman(process, blueprint.server(), access, platform.players(), store, messages);
    SavedPlaces places =
        parts.add(new SavedPlaces(platform, foundation.accounts(), journal, spawn, land.version()));
    parts.add(new Logins(process, foundation.accounts(), platform, messages, spawn, places));
    parts.add(new HouseRules(process, foundation, blueprint, overlays));
    new AccessCommands(access, platform.players(), journal).all().forEach(commands()::register);
    operations = parts.add(new Operations(foundation, engine.systems()));
    new ServerCommands(foundation, operations, stop).all().forEach(commands()::register);
  }

  /** Opens the port. Clients are told that the server is starting until it has. */
  SocketListener listen(Endpoint endpoint) {
    try {
      return new SocketListener(
          endpoint.address(),
          blueprint.server().maxPlayers(),
          MinecraftServer.process(),
          platform.scheduler(),
          foundation.messages());
    } catch (IOException taken) {
      throw endpoint.refusal(taken);
    }
  }

  /** Starts each system, and then lets players in. */
  void start() {
    engine.start().join();
    operations.export(blueprint.metrics());
    doorman.open();
    Console.read(System.in, foundation.console(), commands(), platform.scheduler());
  }

  /** Makes every player quit, and submits their state and the systems' to the store. */
  @Override
  public void close() {
    doorman.shut(Message.of("server.login.stopping"));
    CompletableFuture.runAsync(
            () -> {
              engine.close();
              parts.close();
            },
            platform.scheduler().global())
        .orTimeout(STOP_PATIENCE_SECONDS, TimeUnit.SECONDS)
        .join();
  }

  private boolean permits(Player player, Permission permission) {
    return access.permits(player, permission);
  }

  private Commands commands() {
    return foundation.commands();
  }

  private void openWorlds(ServerProcess process, Land land, Journal journal) {
    land.open(process, platform.worlds(), journal);
    for (var world : platform.worlds().all()) {
      MinestomWorld opened = platform.worlds().world(world.id()).orElseThrow();
      opened.instance().viewDistance(blueprint.server().viewDistance());
      if (!world.id().equals(Scenery.VOID_WORLD)) {
        overlays.put(world.id(), Overlay.load(opened, journal).join());
      }
    }
  }

  private Revision revise(Blueprint next) {
    return new Revision(
        next.rules(),
        next.warnings(),
        () -> access.reload(next.access()),
        next.needsRestartFrom(blueprint));
  }
}
