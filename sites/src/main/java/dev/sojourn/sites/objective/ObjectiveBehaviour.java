package dev.sojourn.sites.objective;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteNode;
import java.util.List;
import java.util.Optional;

/** The rule of one kind of objective. */
interface ObjectiveBehaviour {
  /** Called each tick for an open node. Says whether it is now done. */
  boolean advance(ActiveSiteRuntime site, SiteNode node);

  /** The members who are present within that many blocks of a place. */
  static List<Player> membersNear(ActiveSiteRuntime site, BlockPos place, double range) {
    Location centre = site.locate(place);
    return site.members().present().stream()
        .filter(member -> member.location().distanceTo(centre) <= range)
        .toList();
  }

  /** The node's worker, if they are still present. */
  static Optional<Player> workerOf(ActiveSiteRuntime site, SiteNode node) {
    return node.worker()
        .flatMap(id ->
            site.members().present().stream().filter(member -> member.id().equals(id)).findAny());
  }
}
