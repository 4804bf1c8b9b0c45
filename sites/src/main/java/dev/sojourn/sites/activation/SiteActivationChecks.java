package dev.sojourn.sites.activation;

import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.gameplay.reward.Cost;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.runtime.RuntimeFootprint;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import dev.sojourn.sites.survey.CompassBearings;
import dev.sojourn.sites.type.SiteActivationRule;
import dev.sojourn.sites.type.SiteMessages;
import java.util.Collection;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/**
 * Checks everything that must hold for a player to activate a surveyed site. It changes nothing.
 */
public final class SiteActivationChecks {
  private final SiteRuntimeRegistry registry;
  private final ActivityRegistry activities;
  private final Function<UUID, ? extends Collection<UUID>> partyOf;
  private final SiteActivationCosts costs;
  private final GameTickCounter time;

  public SiteActivationChecks(
      SiteRuntimeRegistry registry,
      ActivityRegistry activities,
      Function<UUID, ? extends Collection<UUID>> partyOf,
      SiteActivationCosts costs,
      GameTickCounter time) {
    this.registry = registry;
    this.activities = activities;
    this.partyOf = partyOf;
    this.costs = costs;
    this.time = time;
  }

  /** Why nobody can activate the site now; empty if it is ready. */
  public Optional<Message> checkSite(DiscoveredSiteRecord record) {
    if (record.lifecycle() == SiteLifecycle.ACTIVE) {
      return refuse(SiteActivationRefusal.ALREADY_ACTIVE);
    }
    if (record.isReady(time.now())) {
      return Optional.empty();
    }
    return record
        .readyAt()
        .map(tick ->
            SiteActivationRefusal.RESTING
                .message()
                .with("time", SiteMessages.time(tick - time.now())))
        .or(() -> refuse(SiteActivationRefusal.SPENT));
  }

  Optional<Message> checkPlayer(
      Player player, SiteActivationRule rule, RuntimeFootprint footprint) {
    return checkNotBusy(player)
        .or(() -> checkDistance(player, rule, footprint.coordinate()))
        .or(() ->
            registry.overlapping(footprint).flatMap(other -> refuse(SiteActivationRefusal.OVERLAP)))
        .or(() -> cost(player, rule.cost()));
  }

  private Optional<Message> checkNotBusy(Player player) {
    if (partyOf.apply(player.id()).stream()
        .anyMatch(member -> registry.heldBy(member).isPresent())) {
      return refuse(SiteActivationRefusal.HOLDS_ANOTHER);
    }
    return activities.of(player.id()).map(busy -> busy.refusal());
  }

  private static Optional<Message> checkDistance(
      Player player, SiteActivationRule rule, SiteCoordinate site) {
    Location from = player.location();
    if (!from.world().equals(site.dimension())) {
      return Optional.of(
          SiteActivationRefusal.OTHER_DIMENSION.message().with("dimension", site.dimension()));
    }
    return from.distanceTo(site.location()) <= rule.range()
        ? Optional.empty()
        : Optional.of(
            SiteActivationRefusal.TOO_FAR
                .message()
                .with("range", rule.range())
                .with("bearing", CompassBearings.toward(site.anchor(), from)));
  }

  private Optional<Message> cost(Player player, Cost cost) {
    return costs.canPay(player, cost) ? Optional.empty() : Optional.of(cannotPay(cost));
  }

  static Message cannotPay(Cost cost) {
    return SiteActivationRefusal.COST.message().with("cost", SiteMessages.goods(cost));
  }

  private static Optional<Message> refuse(SiteActivationRefusal reason) {
    return Optional.of(reason.message());
  }
}
