package dev.sojourn.sites.objective;

import dev.sojourn.gameplay.encounter.EncounterFactory;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteCue;
import dev.sojourn.sites.runtime.SiteNode;

/** The warden objective: defeat the mobs that spawn when a member comes near the node. */
final class WardenObjective implements ObjectiveBehaviour {
  private static final double SPAWN_RANGE = 8;

  private final EncounterFactory encounters;

  WardenObjective(EncounterFactory encounters) {
    this.encounters = encounters;
  }

  @Override
  public boolean advance(ActiveSiteRuntime site, SiteNode node) {
    if (node.wardens().isEmpty() && !site.membersNear(node.at(), SPAWN_RANGE).isEmpty()) {
      node.setWardens(encounters.open(site.fightAt(node.at(), node.objective().wardens())));
      site.cue(SiteCue.Kind.GUARDIANS, node.at());
    }
    return node.wardens().filter(site::tickFight).isPresent();
  }
}
