package dev.sojourn.core.site.objective;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.SiteNode;

/**
 * The channel objective: stay in the ring around a node. Each member in the ring adds to the work,
 * and a guardian in it stops the work.
 */
final class Channelling implements Task {
  @Override
  public boolean advance(ActiveSiteRuntime site, SiteNode node) {
    int hands = Task.membersNear(site, node.at(), SiteNode.CHANNEL_RADIUS).size();
    node.setContested(hands > 0 && hasIntruder(site, site.locate(node.at())));
    return !node.isContested() && node.work(hands);
  }

  private static boolean hasIntruder(ActiveSiteRuntime site, Location node) {
    return site.guardians().stream()
        .flatMap(fight -> fight.mobs().stream())
        .anyMatch(mob -> mob.location().distanceTo(node) <= SiteNode.CHANNEL_RADIUS);
  }
}
