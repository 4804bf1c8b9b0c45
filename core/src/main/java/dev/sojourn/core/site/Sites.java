package dev.sojourn.core.site;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.runtime.Checkpoint;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.survey.AuthorMarkers;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.storage.Journal;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * The running site system. Closing it removes the active sites from the world, and stores them so
 * that they resume at the next start.
 */
public final class Sites implements Handle {
  private record Stored(
      SiteLedgerSavedData ledger, AuthorMarkers markers, Collection<Checkpoint> checkpoints) {}

  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final Handles running = new Handles();
  private final Command command;

  private Sites(
      SitePorts ports,
      SiteRecords records,
      Supplier<SiteTypes> types,
      RandomGenerator random,
      Stored stored) {
    ledger = stored.ledger();
    registry = new SiteRuntimeRegistry(records.activities());
    Assembly assembly = new Assembly(ports, records, types, ledger, registry, random);
    assembly.runEvents(stored.checkpoints(), running);
    command = assembly.openControls(stored.markers(), running);
  }

  /**
   * Reads the ledger, resumes the stored activations and starts to tick. It completes on the tick
   * thread, and no player may join before then.
   *
   * @param types the current types; a reload changes what it gives
   */
  public static CompletableFuture<Sites> load(
      SitePorts ports, SiteRecords records, Supplier<SiteTypes> types, RandomGenerator random) {
    Journal journal = records.journal();
    return SiteLedgerSavedData.load(journal)
        .thenCompose(ledger ->
            AuthorMarkers.load(journal)
                .thenCombine(
                    journal.load(Checkpoint.KIND),
                    (markers, checkpoints) -> new Stored(ledger, markers, checkpoints.values())))
        .thenApplyAsync(
            stored -> new Sites(ports, records, types, random, stored), ports.scheduler().global());
  }

  /** {@code /site}, for the server to register. */
  public Command command() {
    return command;
  }

  /** Read only, on the tick thread. */
  public SiteLedgerSavedData ledger() {
    return ledger;
  }

  /** Read only, on the tick thread. */
  public SiteRuntimeRegistry registry() {
    return registry;
  }

  @Override
  public void close() {
    running.close();
  }
}
