package dev.sojourn.core.site.survey;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Points a player's compass at the nearest marker or host structure, and writes nothing. */
public final class Locator {
  private final Hosts hosts;
  private final Supplier<SiteTypes> types;
  private final Predicate<SiteCoordinate> isSpent;
  private final Props props;
  private final Searches searches;

  /** A site for which {@code isSpent} is true is skipped, unless there is no other. */
  public Locator(
      Hosts hosts,
      Supplier<SiteTypes> types,
      Predicate<SiteCoordinate> isSpent,
      Props props,
      Executor tick) {
    this.hosts = hosts;
    this.types = types;
    this.isSpent = isSpent;
    this.props = props;
    this.searches = new Searches(tick);
  }

  public void locate(Player player) {
    Location from = player.location();
    searches.run(
        player,
        () -> search(from),
        found -> {
          if (player.location().world().equals(from.world())) {
            found.ifPresentOrElse(
                host -> lead(player, host), () -> player.tell(Message.of("site.locate.none")));
          }
        });
  }

  private CompletableFuture<Optional<Host>> search(Location from) {
    return hosts
        .nearest(from, this::isOpen)
        .thenCompose(open ->
            open.isPresent()
                ? CompletableFuture.completedFuture(open)
                : hosts.nearest(from, any -> true));
  }

  private boolean isOpen(Host host) {
    return types.get().find(host.siteTypeId()).isPresent() && !isSpent.test(host.coordinate());
  }

  private void lead(Player player, Host host) {
    BlockPos anchor = host.coordinate().anchor();
    props.pointCompass(player, anchor);
    player.tell(
        Message.of(isOpen(host) ? "site.locate.found" : "site.locate.spent")
            .with("site", types.get().title(host.siteTypeId()))
            .with("bearing", Bearings.toward(anchor, player.location())));
  }
}
