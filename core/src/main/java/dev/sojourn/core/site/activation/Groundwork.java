package dev.sojourn.core.site.activation;

import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.site.host.Grounds;
import dev.sojourn.core.site.host.Land;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.relic.Loadouts;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Charter;
import dev.sojourn.core.site.runtime.Checkpoint;
import dev.sojourn.core.site.runtime.RuntimeFootprint;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Creates the runtime of a new activation, with its resonance and the positions of its nodes. */
public final class Groundwork {
  private final Worlds worlds;
  private final SafetyRule safety;
  private final Loadouts loadouts;
  private final Encounters encounters;
  private final RandomGenerator random;

  public Groundwork(
      Worlds worlds,
      SafetyRule safety,
      Loadouts loadouts,
      Encounters encounters,
      RandomGenerator random) {
    this.worlds = worlds;
    this.safety = safety;
    this.loadouts = loadouts;
    this.encounters = encounters;
    this.random = random;
  }

  /** A runtime that is not registered yet; empty if there is no ground for its nodes. */
  Optional<ActiveSiteRuntime> lay(
      Player owner,
      DiscoveredSiteRecord activated,
      SiteTypeDefinition type,
      RuntimeFootprint footprint) {
    SiteCoordinate site = footprint.coordinate();
    Land land = new Land(safety, worlds.find(site.dimension()).orElseThrow()::chunk);
    return Grounds.lay(land, site.anchor(), type.runtime(), random)
        .map(grounds -> {
          Resonance resonance = type.resonance().resolve(loadouts.of(owner));
          Charter charter =
              new Charter(
                  activated.ref(),
                  activated.activations(),
                  footprint,
                  type,
                  activated.biome(),
                  owner.id(),
                  resonance,
                  grounds.lairs());
          return new ActiveSiteRuntime(
              Checkpoint.opening(charter, List.of(owner.id()), grounds.nodes()), encounters);
        });
  }
}
