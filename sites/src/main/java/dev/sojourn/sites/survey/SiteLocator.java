package dev.sojourn.sites.survey;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Displays;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Points a player's compass at the nearest marker or host structure, and writes nothing. */
public final class SiteLocator {
  private final SiteCandidateFinder finder;
  private final Supplier<SiteTypeRegistry> types;
  private final Predicate<SiteCoordinate> isSpent;
  private final Displays displays;
  private final SiteSearchLimiter limiter;

  /** A site for which {@code isSpent} is true is skipped, unless there is no other. */
  public SiteLocator(
      SiteCandidateFinder finder,
      Supplier<SiteTypeRegistry> types,
      Predicate<SiteCoordinate> isSpent,
      Displays displays,
      Executor tick) {
    this.finder = finder;
    this.types = types;
    this.isSpent = isSpent;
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
    return types.get().find(candidate.siteTypeId()).isPresent()
        && !isSpent.test(candidate.coordinate());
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
