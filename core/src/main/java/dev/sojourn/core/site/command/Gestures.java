package dev.sojourn.core.site.command;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.feedback.Devices;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.objective.ObjectiveRuntimeService;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.survey.Clues;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;

/** Handles right clicks with a spyglass, a compass or a brush, and on a site's device. */
public final class Gestures {
  private final Fieldwork fieldwork;
  private final SiteRuntimeRegistry registry;
  private final ObjectiveRuntimeService objectives;
  private final Clues clues;
  private final Devices devices;

  public Gestures(
      Fieldwork fieldwork,
      SiteRuntimeRegistry registry,
      ObjectiveRuntimeService objectives,
      Clues clues,
      Devices devices) {
    this.fieldwork = fieldwork;
    this.registry = registry;
    this.objectives = objectives;
    this.clues = clues;
    this.devices = devices;
  }

  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(
        events.on(
            StageEvent.UsedItem.class,
            used -> click(used.player(), Optional.of(used.item()), Optional.empty())));
    handles.add(
        events.on(
            StageEvent.UsedBlock.class,
            used -> click(used.player(), used.item(), Optional.of(used.block()))));
    return handles;
  }

  private void click(Player player, Optional<Item> held, Optional<BlockPos> block) {
    String dimension = player.location().world();
    if (!player.has(Fieldwork.PLAY) || dimension.equals(Scenery.VOID_WORLD)) {
      return;
    }
    String tool = held.map(Item::material).orElse("");
    Optional<BlockPos> brushed = block.filter(unused -> tool.equals(ObjectiveRuntimeService.BRUSH));
    Optional<ActiveSiteRuntime> site = registry.heldBy(player.id());
    if (site.isPresent()) {
      brushed.ifPresent(at -> objectives.brush(site.get(), player, at));
    } else if (tool.equals("minecraft:spyglass")) {
      fieldwork.surveys().survey(player);
    } else if (tool.equals("minecraft:compass")) {
      fieldwork.locator().locate(player);
    } else if (brushed.filter(at -> hidesAClue(dimension, at)).isPresent()) {
      clues.brush(player, brushed.get());
    } else {
      block
          .flatMap(at -> devices.clickedAt(dimension, at))
          .or(() -> held.flatMap(item -> wokenBy(player, item)))
          .ifPresent(ref -> fieldwork.activation().activate(player, ref));
    }
  }

  /**
   * An active site's mounds are suspicious blocks too, and are new each time, so they give no clue.
   */
  private boolean hidesAClue(String dimension, BlockPos block) {
    return clues.isSuspicious(dimension, block)
        && registry.covering(dimension, block.chunk().key()).isEmpty();
  }

  private Optional<SiteRef> wokenBy(Player player, Item item) {
    return fieldwork
        .pending()
        .of(player)
        .filter(ref -> fieldwork.activation().isWokenBy(ref, item));
  }
}
