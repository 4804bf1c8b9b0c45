package dev.sojourn.core.dungeon;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.ending.Strays;
import dev.sojourn.core.dungeon.kit.Lockers;
import dev.sojourn.core.dungeon.portal.Gateways;
import dev.sojourn.core.dungeon.session.Aggregate;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * The entry point of the dungeon system. Use it on the tick thread. Closing it removes the runs
 * from the world but leaves them stored.
 */
public final class Dungeons implements Handle {

  private final Assembly assembly;
  private final Handle running;

  private Dungeons(Assembly assembly) {
    this.assembly = assembly;
    this.running = assembly.start();
  }

  /**
   * Reads the stored runs, places their layouts and starts ticking. The future completes on the
   * tick thread. Let no player join before then, because members log in inside their layouts.
   */
  public static CompletableFuture<Dungeons> load(
      DungeonPorts ports, DungeonRecords records, DungeonContent content, RandomGenerator random) {
    Journal journal = records.journal();
    Scheduler scheduler = ports.scheduler();
    Definitions definitions = new Definitions(content.dungeons());
    return Aggregate.load(journal, records.time(), records.activities(), scheduler)
        .thenCombineAsync(
            Gateways.load(journal, definitions, ports.props(), scheduler),
            (aggregate, gateways) ->
                new Assembly(
                    Groundwork.lay(ports, records, definitions, aggregate),
                    content.powerups(),
                    random,
                    aggregate,
                    gateways),
            scheduler.global())
        .thenComposeAsync(
            assembly ->
                assembly
                    .resume()
                    .thenApplyAsync(resumed -> new Dungeons(assembly), scheduler.global()),
            scheduler.global());
  }

  /**
   * Use this instead of {@link #load} when dungeons are disabled. A player who logs in from a run
   * is sent home and gets their belongings back. The stored runs are not changed.
   */
  public static Handle dormant(DungeonPorts ports, DungeonRecords records) {
    Players players = ports.players();
    Lockers lockers =
        new Lockers(ports.luggage(), player -> false, records.accounts(), records.journal());
    Strays strays = new Strays(player -> false, ports.home());
    Handles handles = new Handles();
    handles.add(lockers.start(ports.events(), ports.scheduler(), players));
    handles.add(
        ports
            .scheduler()
            .every(
                1, () -> players.online().stream().filter(Player::isAlive).forEach(strays::watch)));
    return handles;
  }

  /**
   * Places a dungeon's first gateway, unless this method has ever placed one for it.
   *
   * @param site prepares a place for it as part of the commit, if there is room
   */
  public void install(String dungeon, Function<Commit, Optional<Location>> site) {
    assembly.install(dungeon, site);
  }

  /**
   * Replaces the definitions for new runs. A live run keeps its old definition, but ends if its
   * dungeon is no longer defined.
   */
  public void reload(List<Definition> dungeons) {
    assembly.reload(dungeons);
  }

  /** {@code /dungeon}, for the server to register. */
  public Command command() {
    return assembly.command();
  }

  public int activeRuns() {
    return assembly.activeRuns();
  }

  @Override
  public void close() {
    running.close();
  }
}
