package dev.sojourn.dungeons.portal;

import dev.sojourn.dungeons.definition.DungeonMode;
import dev.sojourn.dungeons.ending.RunExitService;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunExitReason;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Displays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The return portals of one run. In a run that must be completed they are shown but sealed. */
public final class RunReturnPortals implements RunProjection {
  private final boolean sealed;
  private final String world;
  private final Displays displays;
  private final RunExitService exits;
  private final PortalStandTimer timer;
  private final Map<DungeonPortal, ResourceHandle> shown = new HashMap<>();
  private long age;

  public RunReturnPortals(LiveRun run, Displays displays, RunExitService exits) {
    this.sealed = run.dungeon().has(DungeonMode.MUST_COMPLETE);
    this.world = run.world();
    this.displays = displays;
    this.exits = exits;
    this.timer = new PortalStandTimer(displays);
  }

  @Override
  public void tick(DungeonRun run, List<Player> present) {
    if (run.active()) {
      timer.tick(present, this::portalAt, (player, portal) -> use(player));
      for (BlockPos feet : run.progress().portals()) {
        shown.computeIfAbsent(new DungeonPortal(world, feet), this::show);
      }
      if (age++ % DungeonPortal.PARTICLE_INTERVAL == 0) {
        shown.keySet().forEach(portal -> portal.emitParticles(displays, theme(), present));
      }
    }
  }

  @Override
  public void close() {
    shown.values().forEach(ResourceHandle::close);
  }

  private Optional<DungeonPortal> portalAt(Location place) {
    return shown.keySet().stream().filter(portal -> portal.contains(place)).findFirst();
  }

  private ResourceHandle show(DungeonPortal portal) {
    String label = sealed ? "dungeon.portal.sealed-label" : "dungeon.portal.return-label";
    return portal.show(displays, theme(), Message.of(label));
  }

  private DungeonPortal.Theme theme() {
    return sealed ? DungeonPortal.Theme.SEALED : DungeonPortal.Theme.RETURN;
  }

  private void use(Player player) {
    if (sealed) {
      player.tell(Message.of("dungeon.portal.sealed"));
    } else {
      exits.sendOut(player, RunExitReason.FORFEITED);
    }
  }
}
