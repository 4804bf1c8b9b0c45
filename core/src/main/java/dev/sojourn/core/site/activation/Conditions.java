package dev.sojourn.core.site.activation;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.runtime.RuntimeFootprint;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.survey.Bearings;
import dev.sojourn.core.site.type.ActivationRule;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.storage.GameTime;
import java.util.Collection;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/**
 * Checks everything that must hold for a player to activate a surveyed site. It changes nothing.
 */
public final class Conditions {
  private final SiteRuntimeRegistry registry;
  private final Activities activities;
  private final Function<UUID, ? extends Collection<UUID>> partyOf;
  private final Tolls tolls;
  private final GameTime time;

  public Conditions(
      SiteRuntimeRegistry registry,
      Activities activities,
      Function<UUID, ? extends Collection<UUID>> partyOf,
      Tolls tolls,
      GameTime time) {
    this.registry = registry;
    this.activities = activities;
    this.partyOf = partyOf;
    this.tolls = tolls;
    this.time = time;
  }

  /** Why nobody can activate the site now; empty if it is ready. */
  public Optional<Activation.Refused> ofSite(DiscoveredSiteRecord record) {
    if (record.lifecycle() == Lifecycle.ACTIVE) {
      return refuse(Refusal.ALREADY_ACTIVE);
    }
    if (record.isReady(time.now())) {
      return Optional.empty();
    }
    return record
        .readyAt()
        .map(tick ->
            new Activation.Refused(Refusal.RESTING).with("time", Terms.time(tick - time.now())))
        .or(() -> refuse(Refusal.SPENT));
  }

  Optional<Activation.Refused> ofPlayer(
      Player player, ActivationRule rule, RuntimeFootprint footprint) {
    return occupation(player)
        .or(() -> distance(player, rule, footprint.coordinate()))
        .or(() -> registry.overlapping(footprint).flatMap(other -> refuse(Refusal.OVERLAP)))
        .or(() -> cost(player, rule.cost()));
  }

  private Optional<Activation.Refused> occupation(Player player) {
    if (partyOf.apply(player.id()).stream()
        .anyMatch(member -> registry.heldBy(member).isPresent())) {
      return refuse(Refusal.HOLDS_ANOTHER);
    }
    return activities
        .of(player.id())
        .map(busy -> new Activation.Refused(Refusal.BUSY, busy.refusal()));
  }

  private static Optional<Activation.Refused> distance(
      Player player, ActivationRule rule, SiteCoordinate site) {
    Location from = player.location();
    if (!from.world().equals(site.dimension())) {
      return Optional.of(
          new Activation.Refused(Refusal.OTHER_DIMENSION).with("dimension", site.dimension()));
    }
    return from.distanceTo(site.location()) <= rule.range()
        ? Optional.empty()
        : Optional.of(
            new Activation.Refused(Refusal.TOO_FAR)
                .with("range", rule.range())
                .with("bearing", Bearings.toward(site.anchor(), from)));
  }

  private Optional<Activation.Refused> cost(Player player, Reward cost) {
    return tolls.canPay(player, cost)
        ? Optional.empty()
        : Optional.of(new Activation.Refused(Refusal.COST).with("cost", Terms.goods(cost)));
  }

  private static Optional<Activation.Refused> refuse(Refusal reason) {
    return Optional.of(new Activation.Refused(reason));
  }
}
