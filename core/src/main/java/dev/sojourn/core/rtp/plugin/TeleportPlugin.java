package dev.sojourn.core.rtp.plugin;

import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.command.Commands;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.platform.guest.WorldChanged;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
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
 * plugin has had the chance to load worlds and register extensions. If the start fails,
 * {@code /rtp reload} tries again.
 */
public final class TeleportPlugin {
  private static final Logger LOG = LoggerFactory.getLogger(TeleportPlugin.class);
  private static final Permission RELOAD = Permission.operators("sojourn.reload");

  private record Read(Settings settings, Database.Open database) {}

  private final Host host;
  private final Extensions extensions = new Extensions();
  private final PluginFolder folder;
  private final Scheduler scheduler;
  private final Reception reception;
  private final Commands commands;
  private final Handles running = new Handles();
  private volatile @Nullable RandomTeleport teleport;
  private volatile boolean reading = true;
  private @Nullable Read inUse;
  private @Nullable Database connectedTo;
  private boolean stopped;

  /** {@code databaseIn} reads its own keys from the root of the config. */
  public TeleportPlugin(Host host, Path folder, Function<Node, Database> databaseIn) {
    this.host = host;
    this.folder = new PluginFolder(folder, host, extensions, databaseIn);
    RandomTeleport.Ports ports = host.ports();
    scheduler = ports.scheduler();
    commands = new Commands(host.clock());
    reception =
        running.add(new Reception(ports.players(), ports.events(), scheduler, host.clock()));
    running.add(ports.events().on(WorldChanged.class, changed -> follow(changed.id())));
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
    } else if (sender instanceof Player player && reception.find(player.id()).isEmpty()) {
      sender.tell(Message.of("rtp.plugin.no-records"));
    } else {
      commands.execute(sender, line);
    }
  }

  /** As {@link Commands#complete}. Any thread. */
  public List<String> complete(Sender sender, String line) {
    return commands.complete(sender, line);
  }

  /**
   * Cancels every teleport without charge. Let the scheduler finish its work, then call
   * {@link #disconnect}.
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

  private void read(Optional<Sender> asker) {
    if (stopped) {
      return;
    }
    reading = true;
    Optional<Database.Open> open = Optional.ofNullable(inUse).map(Read::database);
    Futures.then(
        CompletableFuture.supplyAsync(
            () -> {
              Settings settings = folder.read();
              return new Read(settings, open.orElseGet(settings.database()::open));
            },
            scheduler.offThread()),
        scheduler.global(),
        read -> apply(read, asker),
        failure -> refuse(failure, asker));
  }

  private void apply(Read read, Optional<Sender> asker) {
    // A world may have come or gone while the files were read.
    Settings settings = folder.reread(read.settings());
    inUse = new Read(settings, read.database());
    if (!stopped) {
      host.messages().replace(settings.catalog());
      if (teleport == null) {
        start(settings, read.database());
      } else {
        teleport.reload(settings.rtp());
      }
      report(read.settings(), asker);
    }
    reading = false;
  }

  private void start(Settings settings, Database.Open database) {
    connectedTo = settings.database();
    ClosingStore store = running.add(new ClosingStore(database.store()));
    RandomTeleport started =
        running.add(Assembly.start(settings.rtp(), extensions, store, host, reception));
    commands.register(
        started
            .command()
            .sub(
                Command.named("reload", "rtp.about.reload")
                    .requires(RELOAD)
                    .runs((sender, given) -> reload(sender))));
    teleport = started;
    LOG.info("Random teleport has started, with the regions {}.", extensions.regions());
  }

  private void report(Settings settings, Optional<Sender> asker) {
    settings.warnings().forEach(warning -> LOG.warn("{}", warning));
    int warnings = settings.warnings().size();
    boolean borrows = extensions.economy().equals(Optional.of(host.economy()));
    if (settings.hasPrice() && borrows && !host.economy().isPresent()) {
      warnings++;
      LOG.warn(
          "A price is set and there is no economy, so players who must pay are refused. Install Vault and an economy plugin, or set the price to 0.");
    }
    if (!settings.database().equals(connectedTo)) {
      asker.ifPresent(sender -> sender.tell(Message.of("rtp.plugin.needs-restart")));
    }
    Message done = Message.of("server.reload.done").with("warnings", warnings);
    asker.ifPresent(sender -> sender.tell(done));
  }

  private void refuse(Throwable failure, Optional<Sender> asker) {
    reading = false;
    String reason = String.valueOf(failure.getMessage());
    if (!(failure instanceof InputException)) {
      LOG.error("The plugin's files could not be read", failure);
    } else if (teleport == null) {
      LOG.error("Teleport cannot start. Put this right, then run /rtp reload:\n{}", reason);
    }
    asker.ifPresent(
        sender -> sender.tell(Message.of("server.reload.failed").with("reason", reason)));
  }

  /** Opens or closes the regions of a world that has been loaded or unloaded. */
  private void follow(String world) {
    Read before = inUse;
    RandomTeleport started = teleport;
    if (before != null && started != null) {
      Settings settings = folder.reread(before.settings());
      inUse = new Read(settings, before.database());
      if (settings.names(world) || before.settings().names(world)) {
        started.reload(settings.rtp());
      }
    }
  }
}
