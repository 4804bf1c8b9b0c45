package dev.sojourn.core.dungeon.gate;

import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;

/** Animates one gate: removes the open cells, and shows a growing glow on those about to open. */
final class Opening implements Handle {
  private static final BlockState GLOW = BlockState.of("light_blue_stained_glass");

  private final Gate gate;
  private final Scenery scenery;
  private final Props props;
  private final Handles cleared = new Handles();
  private final Queue<Handle> glowing = new ArrayDeque<>();
  private int open;

  Opening(Gate gate, Scenery scenery, Props props) {
    this.gate = gate;
    this.scenery = scenery;
    this.props = props;
  }

  BlockPos marker() {
    return gate.marker().pos();
  }

  /** Shows the gate as it is {@code ticks} ticks after it was unlocked. */
  void advanceTo(long ticks, List<Player> viewers) {
    for (; open < gate.cellsOpen(ticks); open++) {
      cleared.add(scenery.change(Scenery.VOID_WORLD, gate.cells().get(open), BlockState.AIR));
      if (!glowing.isEmpty()) {
        glowing.remove().close();
        viewers.forEach(viewer -> crumble(viewer, cell(open).plus(0, 0.5, 0)));
      }
    }
    for (int next = open + glowing.size(); next < gate.cellsStarted(ticks); next++) {
      glowing.add(
          props.swell(
              Scenery.VOID_WORLD, gate.cells().get(next), GLOW, gate.options().animation()));
    }
  }

  @Override
  public void close() {
    glowing.forEach(Handle::close);
    cleared.close();
  }

  private void crumble(Player viewer, Location at) {
    props.particles(viewer, "minecraft:soul", at, 6, 0.3);
    Sound sound = Sound.sound(Key.key("block.chain.break"), Sound.Source.BLOCK, 1, 0.7f);
    viewer.audience().playSound(sound, at.x(), at.y(), at.z());
  }

  private Location cell(int index) {
    return Location.standingIn(Scenery.VOID_WORLD, gate.cells().get(index));
  }
}
