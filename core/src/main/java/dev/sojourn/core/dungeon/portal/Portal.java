package dev.sojourn.core.dungeon.portal;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.List;

/** The bounds and appearance of a portal whose base is at the block {@code feet}. */
record Portal(String world, BlockPos feet) {
  /** Ticks between two calls of {@link #shimmer}. */
  static final int SHIMMER_EVERY = 10;

  /** How far from its middle a player counts as inside, in blocks. */
  private static final double RADIUS = 1.25;

  private static final double HEIGHT = 2.6;
  private static final double WIDTH = 1.6;

  /** How far off its particles are seen, in blocks. */
  private static final double SEEN_FROM = 32;

  boolean holds(Location player) {
    Location foot = foot();
    double above = player.y() - foot.y();
    return player.world().equals(world)
        && above > -1
        && above < HEIGHT
        && Math.hypot(player.x() - foot.x(), player.z() - foot.z()) <= RADIUS;
  }

  /**
   * Shows a base, a label and two crossed panes, so that the portal looks the same from every side.
   */
  Handle show(Props props, Theme theme, Message label) {
    BlockState glass = BlockState.of(theme.glass);
    Handles shown = new Handles();
    shown.add(props.block(foot(), BlockState.of(theme.sill), WIDTH + 0.2, 0.05, WIDTH + 0.2));
    shown.add(props.block(foot(), glass, WIDTH, HEIGHT, 0.1));
    shown.add(props.block(foot(), glass, 0.1, HEIGHT, WIDTH));
    shown.add(props.label(foot().plus(0, HEIGHT + 0.2, 0), label));
    return shown;
  }

  /** Shows one burst of particles to those of the players who are near. */
  void shimmer(Props props, Theme theme, List<Player> players) {
    Location middle = foot().plus(0, HEIGHT / 2, 0);
    players.stream()
        .filter(player -> player.location().distanceTo(middle) <= SEEN_FROM)
        .forEach(player -> props.particles(player, theme.particle, middle, 8, 0.6));
  }

  Location foot() {
    return Location.standingIn(world, feet);
  }

  /**
   * What a portal looks like. Each theme has its own particles, so they differ by more than colour.
   */
  enum Theme {
    ENTRANCE("purple_stained_glass", "crying_obsidian", "minecraft:reverse_portal"),
    RETURN("lime_stained_glass", "emerald_block", "minecraft:happy_villager"),
    SEALED("red_stained_glass", "magma_block", "minecraft:large_smoke");

    private final String glass;
    private final String sill;
    private final String particle;

    Theme(String glass, String sill, String particle) {
      this.glass = glass;
      this.sill = sill;
      this.particle = particle;
    }
  }
}
