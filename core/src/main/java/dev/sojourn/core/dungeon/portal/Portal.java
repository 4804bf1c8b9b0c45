package dev.sojourn.core.dungeon.portal;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;

/** A doorway of light, with the block {@code feet} at its foot. */
record Portal(String world, BlockPos feet) {
  /** How far from its middle a player counts as inside, in blocks. */
  private static final double RADIUS = 1.25;

  private static final double HEIGHT = 2.6;
  private static final double WIDTH = 1.6;

  boolean holds(Location player) {
    Location foot = foot();
    double above = player.y() - foot.y();
    return player.world().equals(world)
        && above > -1
        && above < HEIGHT
        && Math.hypot(player.x() - foot.x(), player.z() - foot.z()) <= RADIUS;
  }

  /** Two panes that cross, so that it looks the same from every side, and a label above. */
  Handle show(Props props, Theme theme, Message label) {
    BlockState glass = BlockState.of(theme.glass);
    Handles shown = new Handles();
    shown.add(props.block(foot(), glass, WIDTH, HEIGHT, 0.1));
    shown.add(props.block(foot(), glass, 0.1, HEIGHT, WIDTH));
    shown.add(props.label(foot().plus(0, HEIGHT + 0.2, 0), label));
    return shown;
  }

  Location foot() {
    return Location.standingIn(world, feet);
  }

  /** What a portal looks like. */
  enum Theme {
    ENTRANCE("purple_stained_glass"),
    RETURN("lime_stained_glass"),
    SEALED("red_stained_glass");

    private final String glass;

    Theme(String glass) {
      this.glass = glass;
    }
  }
}
