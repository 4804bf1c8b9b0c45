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

/** The sites of a running server. Closing it takes the events down, and leaves them stored. */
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
   * Reads the ledger, resumes the stored events and starts to tick. Let nobody join before this
   * completes, which it does on the tick.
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

  /** To read, on the tick. */
  public SiteLedgerSavedData ledger() {
    return ledger;
  }

  /** To read, on the tick. */
  public SiteRuntimeRegistry registry() {
    return registry;
  }

  @Override
  public void close() {
    running.close();
  }
}
