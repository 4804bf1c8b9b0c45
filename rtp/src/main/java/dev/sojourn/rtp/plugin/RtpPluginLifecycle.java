package dev.sojourn.rtp.plugin;

import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Sender;
import dev.sojourn.platform.plugin.WorldListChangedEvent;
import dev.sojourn.rtp.RandomTeleport;
import dev.sojourn.rtp.config.TeleportExtensionRegistry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Starts, reloads and stops the plugin. It starts on the server's first tick, when every other
 * plugin has had the chance to load worlds and register extensions. If the start fails, {@code /rtp
 * reload} tries again.
 */
public final class RtpPluginLifecycle {
  private static final Logger LOG = LoggerFactory.getLogger(RtpPluginLifecycle.class);
  private static final Permission RELOAD = Permission.operators("sojourn.reload");

  private record LoadedState(PluginSettings settings, PluginDatabase.OpenDatabase database) {}

  private final PluginHostServices host;
  private final TeleportExtensionRegistry extensions = new TeleportExtensionRegistry();
  private final PluginConfigLoader folder;
  private final Scheduler scheduler;
  private final PluginPlayerLoader playerLoader;
  private final CommandRegistry commands;
  private final HandleGroup running = new HandleGroup();
  private volatile @Nullable RandomTeleport teleport;
  private volatile boolean reading = true;
  private @Nullable LoadedState inUse;
  private @Nullable PluginDatabase connectedTo;
  private boolean stopped;

  /** {@code databaseIn} reads its own keys from the root of the config. */
  public RtpPluginLifecycle(
      PluginHostServices host, Path folder, Function<ConfigNode, PluginDatabase> databaseIn) {
    this.host = host;
    this.folder = new PluginConfigLoader(folder, host, extensions, databaseIn);
    RandomTeleport.Ports ports = host.ports();
    scheduler = ports.scheduler();
    commands = new CommandRegistry(host.clock());
    playerLoader =
        running.add(
            new PluginPlayerLoader(ports.players(), ports.events(), scheduler, host.clock()));
    running.add(
        ports.events().on(WorldListChangedEvent.class, changed -> onWorldChanged(changed.id())));
    scheduler.global().execute(() -> read(Optional.empty()));
  }

  /** For other plugins. Any thread. */
  public TeleportExtensions api() {
    return extensions;
  }

  /**
   * Runs a command line that begins with {@code rtp} or its alias. Call it on the sender's thread.
   */
  public void execute(Sender sender, String line) {
    if (teleport == null && line.matches("(?i)\\S+ +reload *") && sender.has(RELOAD)) {
      reload(sender);
    } else if (teleport == null) {
      sender.tell(reading ? Message.of("rtp.plugin.starting") : Message.of("rtp.plugin.broken"));
    } else if (sender instanceof Player player && playerLoader.find(player.id()).isEmpty()) {
      sender.tell(Message.of("rtp.plugin.no-records"));
    } else {
      commands.execute(sender, line);
    }
  }

  /** As {@link CommandRegistry#complete}. Any thread. */
  public List<String> complete(Sender sender, String line) {
    return commands.complete(sender, line);
  }

  /**
   * Cancels every teleport without charge. Let the scheduler finish its work, then call {@link
   * #disconnect}.
   */
  public void stop() {
    stopped = true;
    running.close();
  }

  /** Closes the database, and blocks until it has closed. */
  public void disconnect() {
    if (inUse != null) {
      inUse.database().connection().close();
    }
  }

  private void reload(Sender sender) {
    scheduler
        .global()
        .execute(() -> {
          if (reading) {
            sender.tell(Message.of("server.reload.busy"));
          } else {
            read(Optional.of(sender));
          }
        });
  }

  private void read(Optional<Sender> requester) {
    if (stopped) {
      return;
    }
    reading = true;
    Optional<PluginDatabase.OpenDatabase> open =
        Optional.ofNullable(inUse).map(LoadedState::database);
    FutureCallbacks.then(
        CompletableFuture.supplyAsync(
            () -> {
              PluginSettings settings = folder.read();
              return new LoadedState(settings, open.orElseGet(settings.database()::open));
            },
            scheduler.offThread()),
        scheduler.global(),
        loadedState -> apply(loadedState, requester),
        failure -> reportFailure(failure, requester));
  }

  private void apply(LoadedState loadedState, Optional<Sender> requester) {
    // A world may have come or gone while the files were read.
    PluginSettings settings = folder.reread(loadedState.settings());
    inUse = new LoadedState(settings, loadedState.database());
    if (!stopped) {
      host.messages().replace(settings.catalog());
      if (teleport == null) {
        start(settings, loadedState.database());
      } else {
        teleport.reload(settings.rtp());
      }
      report(loadedState.settings(), requester);
    }
    reading = false;
  }

  private void start(PluginSettings settings, PluginDatabase.OpenDatabase database) {
    connectedTo = settings.database();
    ShutdownSafeStore store = running.add(new ShutdownSafeStore(database.store()));
    RandomTeleport started =
        running.add(
            PluginRtpFactory.start(settings.rtp(), extensions, store, host, playerLoader, running));
    commands.register(started.command());
    commands.register(RandomTeleport.reloadCommand(this::reload));
    teleport = started;
    LOG.info("Random teleport has started, with the regions {}.", extensions.regions());
  }

  private void report(PluginSettings settings, Optional<Sender> requester) {
    settings.warnings().forEach(warning -> LOG.warn("{}", warning));
    int warnings = settings.warnings().size();
    if (settings.hasPrice() && extensions.economy().isEmpty() && !host.economy().isPresent()) {
      warnings++;
      LOG.warn(
          "A price is set and there is no economy, so players who must pay are refused. Install Vault and an economy plugin, or set the price to 0.");
    }
    if (!settings.database().equals(connectedTo)) {
      requester.ifPresent(sender -> sender.tell(Message.of("rtp.plugin.needs-restart")));
    }
    Message done = Message.of("server.reload.done").with("warnings", warnings);
    requester.ifPresent(sender -> sender.tell(done));
  }

  private void reportFailure(Throwable failure, Optional<Sender> requester) {
    reading = false;
    String reason = String.valueOf(failure.getMessage());
    if (!(failure instanceof InputException)) {
      LOG.error("The plugin's files could not be read", failure);
    } else if (teleport == null) {
      LOG.error("Teleport cannot start. Put this right, then run /rtp reload:\n{}", reason);
    }
    requester.ifPresent(
        sender -> sender.tell(Message.of("server.reload.failed").with("reason", reason)));
  }

  /** Opens or closes the regions of a world that has been loaded or unloaded. */
  private void onWorldChanged(String world) {
    LoadedState before = inUse;
    RandomTeleport started = teleport;
    if (before != null && started != null) {
      PluginSettings settings = folder.reread(before.settings());
      inUse = new LoadedState(settings, before.database());
      if (settings.mentionsWorld(world) || before.settings().mentionsWorld(world)) {
        started.reload(settings.rtp());
      }
    }
  }
}
