package dev.sojourn.core.site.pressure;

import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteNode;
import dev.sojourn.formats.block.BlockPos;
import java.util.stream.Stream;

/**
 * Gives a member darkness and spawns haunts, unless they are near the anchor or a finished node.
 */
final class Haunting implements Hazard {
  private static final double LIGHT_RADIUS = 5;
  private static final int DARKNESS_TICKS = 8 * Scheduler.TICKS_PER_SECOND;

  private final ActivityEffects effects;
  private final Guardians guardians;

  Haunting(ActivityEffects effects, Guardians guardians) {
    this.effects = effects;
    this.guardians = guardians;
  }

  @Override
  public void pulse(ActiveSiteRuntime site, Player member) {
    Location at = member.location();
    Stream<BlockPos> lights =
        Stream.concat(
            Stream.of(site.coordinate().anchor()),
            site.nodes().stream().filter(SiteNode::isDone).map(SiteNode::at));
    if (lights.noneMatch(light -> site.locate(light).distanceTo(at) <= LIGHT_RADIUS)) {
      effects.give(member, "minecraft:darkness", 1, DARKNESS_TICKS);
      guardians.raise(site, site.parameters().pressure().haunts(), at);
      site.cue(Cue.Kind.PULSE, at.block());
    }
  }

  @Override
  public void tick(ActiveSiteRuntime site) {
    // A haunting leaves nothing on the ground, and its haunts are ticked as guardians.
  }
}
