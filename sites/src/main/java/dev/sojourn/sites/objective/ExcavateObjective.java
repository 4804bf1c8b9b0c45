package dev.sojourn.sites.objective;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Inventories;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteNode;
import dev.sojourn.sites.type.SiteObjective;
import java.util.stream.Stream;

/**
 * The excavate objective: brush a mound. The client sends one click however long the button is
 * held, so a click starts the work, which goes on until the worker is hurt, steps away or puts the
 * brush down.
 */
final class ExcavateObjective implements ObjectiveBehaviour {
  /** A player's reach, in blocks. */
  private static final double REACH = 4.5;

  /** Blocks from the node within which a click is on its mound. */
  private static final double MOUND = 1.5;

  private final Inventories inventories;

  ExcavateObjective(Inventories inventories) {
    this.inventories = inventories;
  }

  static void brush(ActiveSiteRuntime site, Player member, BlockPos block) {
    mounds(site)
        .filter(node -> node.at().distanceTo(block) <= MOUND)
        .findFirst()
        .ifPresent(node -> {
          interrupt(site, member);
          node.assign(member.id());
        });
  }

  static void interrupt(ActiveSiteRuntime site, Player member) {
    mounds(site).filter(node -> node.isWorkedBy(member)).forEach(SiteNode::release);
  }

  @Override
  public boolean advance(ActiveSiteRuntime site, SiteNode node) {
    boolean brushing =
        site.workerAt(node)
            .filter(worker -> worker.location().distanceTo(site.locate(node.at())) <= REACH)
            .flatMap(inventories::mainHand)
            .filter(tool -> tool.material().equals(ObjectiveRuntimeService.BRUSH))
            .isPresent();
    if (!brushing) {
      node.release();
    }
    return brushing && node.work(1);
  }

  private static Stream<SiteNode> mounds(ActiveSiteRuntime site) {
    return site.openNodes().stream().filter(node -> node.kind() == SiteObjective.Kind.EXCAVATE);
  }
}
