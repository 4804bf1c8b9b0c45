package dev.sojourn.core.site.objective;

import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteNode;

/** The warden objective: defeat the mobs that spawn when a member comes near the node. */
final class Duel implements Task {
  private static final double ROUSED_WITHIN = 8;

  private final Encounters encounters;

  Duel(Encounters encounters) {
    this.encounters = encounters;
  }

  @Override
  public boolean advance(ActiveSiteRuntime site, SiteNode node) {
    if (node.wardens().isEmpty() && !Task.membersNear(site, node.at(), ROUSED_WITHIN).isEmpty()) {
      node.guardWith(encounters.open(site.fightAt(node.at(), node.objective().wardens())));
      site.cue(Cue.Kind.GUARDIANS, node.at());
    }
    return node.wardens().filter(site::tickFight).isPresent();
  }
}
