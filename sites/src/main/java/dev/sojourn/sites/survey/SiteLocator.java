package dev.sojourn.sites.survey;

import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Displays;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Points a player's compass at the nearest marker or host structure, and writes nothing. */
public final class SiteLocator {
  private final SiteCandidateFinder finder;
  private final Supplier<SiteTypeRegistry> types;
  private final SiteLedgerSavedData ledger;
  private final GameTickCounter time;
  private final Displays displays;
  private final SiteSearchLimiter limiter;

  public SiteLocator(
      SiteCandidateFinder finder,
      Supplier<SiteTypeRegistry> types,
      SiteLedgerSavedData ledger,
      GameTickCounter time,
      Displays displays,
      Executor tick) {
    this.finder = finder;
    this.types = types;
    this.ledger = ledger;
    this.time = time;
    this.displays = displays;
    this.limiter = new SiteSearchLimiter(tick);
  }

  public void locate(Player player) {
    Location from = player.location();
    limiter.run(
        player,
        () -> search(from),
        found -> {
          if (player.location().world().equals(from.world())) {
            found.ifPresentOrElse(
                candidate -> pointTo(player, candidate),
                () -> player.tell(Message.of("site.locate.none")));
          }
        });
  }

  private CompletableFuture<Optional<SiteCandidate>> search(Location from) {
    return finder
        .nearest(from, this::isOpen)
        .thenCompose(open ->
            open.isPresent()
                ? CompletableFuture.completedFuture(open)
                : finder.nearest(from, any -> true));
  }

  private boolean isOpen(SiteCandidate candidate) {
    return types.get().find(candidate.siteTypeId()).isPresent() && !isSpent(candidate.coordinate());
  }

  /** A spent site is skipped, unless there is no other. */
  private boolean isSpent(SiteCoordinate site) {
    return ledger
        .at(site)
        .filter(record -> record.lifecycle() != SiteLifecycle.ACTIVE && !record.isReady(time.now()))
        .isPresent();
  }

  private void pointTo(Player player, SiteCandidate candidate) {
    BlockPos anchor = candidate.coordinate().anchor();
    displays.pointCompass(player, anchor);
    player.tell(
        Message.of(isOpen(candidate) ? "site.locate.found" : "site.locate.spent")
            .with("site", types.get().title(candidate.siteTypeId()))
            .with("bearing", CompassBearings.toward(anchor, player.location())));
  }
}
