package dev.sojourn.core.site.recovery;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.site.relic.Quality;
import dev.sojourn.core.site.relic.RelicSnapshot;
import dev.sojourn.core.site.resonance.Attunement;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Charter;
import dev.sojourn.core.site.type.RecoveryRule;
import dev.sojourn.core.site.type.SitePhase;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import java.util.Optional;
import java.util.stream.Stream;

/** What one member earns from an activation. */
record Spoils(Optional<RelicSnapshot> relic, Reward goods, int knowledge) {
  /**
   * @param salvaged how many objectives earlier retreats have paid this member for. A retreat
   *     reopens the site at once, so it pays only for those beyond.
   */
  static Spoils of(ActiveSiteRuntime site, Ending ending, int salvaged) {
    Charter charter = site.charter();
    RecoveryRule rule = charter.type().recovery();
    double bounty = charter.resonance().state().bounty();
    int done = site.nodesDone() - (ending == Ending.RETREAT ? salvaged : 0);
    int knowledge = rule.knowledge() * done;
    if (done <= 0) {
      return new Spoils(Optional.empty(), Reward.NOTHING, 0);
    }
    return switch (ending) {
      case COMPLETED ->
          new Spoils(
              relic(charter, site.phase() == SitePhase.CRITICAL ? Quality.SOUND : Quality.PRISTINE),
              times(rule.loot(), bounty),
              knowledge);
      case RETREAT -> new Spoils(Optional.empty(), times(rule.finds(), bounty * done), knowledge);
      case COLLAPSE ->
          new Spoils(relic(charter, Quality.DAMAGED), Reward.NOTHING, Math.ceilDiv(knowledge, 2));
    };
  }

  boolean isEmpty() {
    return relic.isEmpty() && goods.isEmpty() && knowledge == 0;
  }

  /** The relic comes first, so that it gets a slot if the inventory is nearly full. */
  Reward reward(SiteTypeDefinition type, int identification) {
    Stream<Item> prize =
        relic
            .map(snapshot ->
                snapshot.toItem(type.recovery().relic().item(), type.title(), identification))
            .stream();
    return new Reward(Stream.concat(prize, goods.items().stream()).toList(), goods.coins());
  }

  private static Optional<RelicSnapshot> relic(Charter charter, Quality quality) {
    Attunement lends = charter.type().recovery().relic().attunement();
    Resonance resonance = charter.resonance();
    return Optional.of(
        new RelicSnapshot(
            charter.ref().toString(),
            charter.type().id(),
            resonance.state(),
            resonance.pattern(),
            quality,
            lends.tendency(),
            lends.lean()));
  }

  private static Reward times(Reward goods, double factor) {
    return new Reward(
        goods.items().stream()
            .map(item -> item.times((int) Math.round(item.count() * factor)))
            .toList(),
        Math.round(goods.coins() * factor));
  }
}
