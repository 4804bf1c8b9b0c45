package dev.sojourn.server.boot;

import dev.sojourn.core.platform.Handles;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.runtime.addon.AddOns;
import dev.sojourn.runtime.config.ServerFolder;
import dev.sojourn.runtime.wiring.Systems;
import dev.sojourn.server.network.SocketListener;
import dev.sojourn.server.ops.Exporter;
import dev.sojourn.server.watchdog.Crash;
import dev.sojourn.server.watchdog.FatalErrors;
import dev.sojourn.server.watchdog.HeapEstimate;
import dev.sojourn.server.watchdog.Watchdog;
import dev.sojourn.server.world.Deed;
import dev.sojourn.server.world.Land;
import dev.sojourn.store.SqlStore;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import net.minestom.server.MinecraftServer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a server from its first check to its last save. Minestom allows one in a process. */
public final class Server {
  private static final Logger LOG = LoggerFactory.getLogger(Server.class);

  private final ServeOptions options;
  private final ServerFolder folder;
  private final CompletableFuture<Void> stopRequested = new CompletableFuture<>();

  /** The first reason why the server could not save all that it had. It ends the server too. */
  private final CompletableFuture<InputException> failure = new CompletableFuture<>();

  public Server(ServeOptions options) {
    this.options = options;
    this.folder = options.folder();
  }

  /**
   * Serves until it is told to stop, and returns once everything is saved.
   *
   * @throws InputException if it cannot start, or cannot save as it stops; whatever can be checked
   *     without writing is checked before anything is written
   */
  public void run(PrintWriter out) {
    // Minestom reads this once, as its classes load, and would stop without saving.
    System.setProperty("minestom.shutdown-on-signal", "false");
    Crash crash = new Crash(folder.logs());
    FatalErrors.install(crash);
    try (AddOns addOns = AddOns.in(folder.addons())) {
      run(out, addOns, crash);
    }
  }

  private void run(PrintWriter out, AddOns addOns, Crash crash) {
    Optional<WorldFolder> world = options.world();
    Systems systems = Systems.with(addOns);
    Blueprint blueprint = Blueprint.of(folder, world, systems);
    Endpoint endpoint = Endpoint.of(options, blueprint.server());
    endpoint.requireFree();
    Exporter.requireFree(blueprint.metrics());
    Deed deed = new Deed(world, () -> seed(blueprint), options.replaceWorld());
    if (blueprint.storage().isSqlite() && Files.notExists(folder.database())) {
      deed.requireHabitable();
    }

    CompletableFuture<MinecraftServer> minestom =
        CompletableFuture.supplyAsync(() -> prepareMinestom(endpoint));
    folder.create();
    SqlStore store = SqlStore.open(blueprint.storage(), folder.database());
    store.superseded().thenAccept(failure::complete);
    try (Handles opened = new Handles()) {
      opened.add(store::close);
      Land land = deed.claim(store);
      folder.furnish(Blueprint.SECTIONS, folder.logs());
      LogFile.open(folder.logs());
      addOns.log();
      blueprint.warnings().forEach(warning -> LOG.warn("{}", warning));
      HeapEstimate.shortfall(blueprint.server(), Runtime.getRuntime().maxMemory())
          .ifPresent(LOG::warn);

      MinecraftServer network = minestom.join();
      Handles sockets = opened.add(new Handles());
      opened.add(MinecraftServer::stopCleanly);
      Game game =
          new Game(
              MinecraftServer.process(),
              options,
              blueprint,
              () -> Blueprint.of(folder, world, systems),
              store,
              land,
              this::requestStop);
      SocketListener listener = sockets.add(game.listen(endpoint));
      SocketListener.startWithoutListener(network);
      opened.add(new Watchdog(MinecraftServer.process(), crash));
      opened.add(() -> stop(game));
      game.start();
      // Until now there was nothing to save, and a signal ended even a start that was stuck.
      Signals.onStop(this::requestStop);
      announce(out, endpoint.describe(listener.port()));
      CompletableFuture.anyOf(stopRequested, failure).join();
      LOG.info("Stopping");
    }
    if (failure.isDone()) {
      throw failure.join();
    }
    if (!store.isAccepting()) {
      throw new InputException(
          "The database %s was not taking writes as the server stopped. What changed since it first failed is lost."
              .formatted(store.name()));
    }
    LOG.info("Stopped");
  }

  /** The store still gets its chance to write what it has, whatever happens here. */
  private void stop(Game game) {
    try {
      game.close();
    } catch (CompletionException unfinished) {
      if (!(unfinished.getCause() instanceof TimeoutException)) {
        LOG.error("The stop failed", unfinished.getCause());
      }
      failure.complete(
          new InputException(
              "The game was stuck as the server stopped, so its last save was not made. All that players were told is kept, as after a crash.",
              unfinished));
    }
  }

  private void requestStop() {
    stopRequested.complete(null);
  }

  private static long seed(Blueprint blueprint) {
    return blueprint.server().seed().orElseGet(ThreadLocalRandom.current()::nextLong);
  }

  private static MinecraftServer prepareMinestom(Endpoint endpoint) {
    MinecraftServer minestom = MinecraftServer.init(endpoint.auth());
    MinecraftServer.setBrandName("Sojourn");
    MinecraftServer.getExceptionManager().setExceptionHandler(FatalErrors::report);
    return minestom;
  }

  private static void announce(PrintWriter out, String address) {
    LOG.info("Players join with Minecraft Java Edition {}", MinecraftServer.VERSION_NAME);
    out.println("Listening on " + address);
    out.flush();
  }
}
