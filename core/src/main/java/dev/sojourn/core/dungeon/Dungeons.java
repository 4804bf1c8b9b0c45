package dev.sojourn.core.dungeon;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.dungeon.portal.Gateway;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.run.Seeds;
import dev.sojourn.core.dungeon.session.Aggregate;
import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The dungeons of a running server. Closing it takes the runs down, and leaves them stored. */
public final class Dungeons implements Handle {
  private final Journal journal;
  private final Gateways gateways;
  private final Assembly assembly;
  private final Handle running;

  private Dungeons(Journal journal, Gateways gateways, Assembly assembly) {
    this.journal = journal;
    this.gateways = gateways;
    this.assembly = assembly;
    this.running = assembly.start();
  }

  /**
   * Reads the stored runs, raises their layouts and starts to tick. Let nobody join before this
   * completes, which it does on the tick: members log in where they stood.
   */
  public static CompletableFuture<Dungeons> load(
      DungeonPorts ports, DungeonRecords records, DungeonContent content, Seeds seeds) {
    Journal journal = records.journal();
    Executor tick = ports.scheduler().global();
    return Aggregate.load(journal, records.time(), records.activities(), ports.scheduler())
        .thenCompose(aggregate ->
            Gateways.load(journal, content.definitions(), ports.props(), ports.scheduler())
                .thenComposeAsync(
                    gateways -> {
                      Assembly assembly =
                          new Assembly(ports, records, content, seeds, aggregate, gateways);
                      return assembly
                          .resume()
                          .thenApplyAsync(done -> new Dungeons(journal, gateways, assembly), tick);
                    },
                    tick));
  }

  /** Gives a dungeon its first gateway, unless it has ever had one this way. On the tick. */
  public void install(String dungeon, Location place) {
    Commit commit = journal.begin();
    gateways.install(commit, new Gateway(dungeon, Entrance.at(place)));
    commit.submit();
  }

  /** {@code /dungeon}, for the server to register. */
  public Command command() {
    return assembly.command();
  }

  @Override
  public void close() {
    running.close();
  }
}
