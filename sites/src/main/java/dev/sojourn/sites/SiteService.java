package dev.sojourn.sites;

import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Sender;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.runtime.SiteCheckpoint;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import dev.sojourn.sites.survey.SiteMarkerRepository;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.incendo.cloud.Command;

/**
 * The running site system. Closing it removes the active sites from the world, and stores them so
 * that they resume at the next start.
 */
public final class SiteService implements ResourceHandle {
  private record StoredState(
      SiteLedgerSavedData ledger,
      SiteMarkerRepository markers,
      Collection<SiteCheckpoint> checkpoints) {}

  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final HandleGroup running = new HandleGroup();
  private final List<Command.Builder<? extends Sender>> command;

  private SiteService(
      SitePorts ports,
      SiteSharedServices records,
      Supplier<SiteTypeRegistry> types,
      RandomGenerator random,
      StoredState stored) {
    ledger = stored.ledger();
    registry = new SiteRuntimeRegistry(records.activities());
    SiteServiceWiring wiring =
        new SiteServiceWiring(ports, records, types, ledger, registry, random);
    wiring.startActivations(stored.checkpoints(), running);
    command = wiring.startControls(stored.markers(), running);
  }

  /**
   * Reads the ledger, resumes the stored activations and starts to tick. It completes on the tick
   * thread, and no player may join before then.
   *
   * @param types the current types; a reload changes what it gives
   */
  public static CompletableFuture<SiteService> load(
      SitePorts ports,
      SiteSharedServices records,
      Supplier<SiteTypeRegistry> types,
      RandomGenerator random) {
    RecordRepository recordRepository = records.recordRepository();
    return SiteLedgerSavedData.load(recordRepository)
        .thenCompose(ledger ->
            SiteMarkerRepository.load(recordRepository)
                .thenCombine(
                    recordRepository.load(SiteCheckpoint.KIND),
                    (markers, checkpoints) ->
                        new StoredState(ledger, markers, checkpoints.values())))
        .thenApplyAsync(
            stored -> new SiteService(ports, records, types, random, stored),
            ports.scheduler().global());
  }

  /** {@code /site}, for the server to register. */
  public List<Command.Builder<? extends Sender>> command() {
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
