package dev.sojourn.core.site.objective;

import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteNode;
import java.util.List;
import java.util.Optional;

/**
 * The carry objective: lift a core and carry it to the anchor. The core is not an item, so it
 * cannot be kept or copied. It returns to its node as soon as its carrier dies, quits or crosses
 * the edge.
 */
final class Carrying implements Task {
  private static final double REACH = 2.5;
  private static final int WEIGHT_TICKS = 30;

  private final ActivityEffects effects;

  Carrying(ActivityEffects effects) {
    this.effects = effects;
  }

  /**
   * Drops the core at a death. The presence check can miss a death, and members respawn at the
   * anchor, which would deliver the core.
   */
  static void drop(ActiveSiteRuntime site, Player bearer) {
    site.nodes().stream()
        .filter(node -> node.worker().equals(Optional.of(bearer.id())))
        .forEach(SiteNode::release);
  }

  @Override
  public boolean advance(ActiveSiteRuntime site, SiteNode node) {
    Optional<Player> bearer = Task.workerOf(site, node);
    if (bearer.isEmpty()) {
      node.release();
      lift(site, node);
      return false;
    }
    if (site.age() % Scheduler.TICKS_PER_SECOND == 0) {
      effects.give(bearer.get(), "minecraft:slowness", 2, WEIGHT_TICKS);
    }
    return bearer.get().location().distanceTo(site.coordinate().location()) <= REACH;
  }

  private static void lift(ActiveSiteRuntime site, SiteNode node) {
    List<Player> hands =
        Task.membersNear(site, node.at(), REACH).stream()
            .filter(member -> isEmptyHanded(site, member))
            .toList();
    if (!hands.isEmpty() && node.work(hands.size())) {
      node.assign(hands.getFirst().id());
      site.cue(Cue.Kind.LIFTED, node.at());
    }
  }

  private static boolean isEmptyHanded(ActiveSiteRuntime site, Player member) {
    return site.nodes().stream().noneMatch(node -> node.worker().equals(Optional.of(member.id())));
  }
}
