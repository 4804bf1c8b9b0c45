package dev.sojourn.core.site.objective;

import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteNode;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.formats.block.BlockPos;
import java.util.function.BiConsumer;

/**
 * Advances the open nodes of a site. It says when all are done, and leaves the ending to others.
 */
public final class ObjectiveRuntimeService {
  /** The tool that excavates. */
  public static final String BRUSH = "minecraft:brush";

  private final SiteRuntimeRegistry registry;
  private final Task channelling = new Channelling();
  private final Task excavation;
  private final Task duel;
  private final Task carrying;

  public ObjectiveRuntimeService(
      SiteRuntimeRegistry registry,
      Encounters encounters,
      Inventories inventories,
      ActivityEffects effects) {
    this.registry = registry;
    this.excavation = new Excavation(inventories);
    this.duel = new Duel(encounters);
    this.carrying = new Carrying(effects);
  }

  /** Until closed, damage interrupts brushing, and a death drops a core. */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(events.on(PlayerEvent.Hurt.class, hurt -> atSite(hurt, Excavation::interrupt)));
    handles.add(events.on(PlayerEvent.Died.class, died -> atSite(died, Carrying::drop)));
    return handles;
  }

  /** A member has used their brush on a block. */
  public void brush(ActiveSiteRuntime site, Player member, BlockPos block) {
    Excavation.brush(site, member, block);
  }

  /** A node that is done gives stability back, and clears the ground of disturbances. */
  public void tick(ActiveSiteRuntime site) {
    for (SiteNode node : site.openNodes()) {
      if (taskOf(node).advance(site, node)) {
        node.finish();
        site.shiftStability(node.objective().restores());
        site.disturbances().clear();
        site.cue(Cue.Kind.OBJECTIVE, node.at());
      }
    }
  }

  public boolean isComplete(ActiveSiteRuntime site) {
    return site.openNodes().isEmpty();
  }

  private void atSite(PlayerEvent event, BiConsumer<ActiveSiteRuntime, Player> effect) {
    registry.heldBy(event.player().id()).ifPresent(site -> effect.accept(site, event.player()));
  }

  private Task taskOf(SiteNode node) {
    return switch (node.objective().kind()) {
      case CHANNEL -> channelling;
      case EXCAVATE -> excavation;
      case WARDEN -> duel;
      case CARRY -> carrying;
    };
  }
}
