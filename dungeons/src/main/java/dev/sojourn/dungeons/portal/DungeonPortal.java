package dev.sojourn.dungeons.portal;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Displays;
import java.util.List;

/** The bounds and appearance of a portal whose base is at the block {@code feet}. */
public record DungeonPortal(String world, BlockPos feet) {
  /** Ticks between two calls of {@link #emitParticles}. */
  static final int PARTICLE_INTERVAL = 10;

  /** How far from its middle a player counts as inside, in blocks. */
  private static final double RADIUS = 1.25;

  private static final double HEIGHT = 2.6;
  private static final double WIDTH = 1.6;

  /** How far off its particles are seen, in blocks. */
  private static final double PARTICLE_RANGE = 32;

  boolean contains(Location player) {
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
  ResourceHandle show(Displays displays, Theme theme, Message label) {
    BlockState glass = BlockState.of(theme.glass);
    HandleGroup shown = new HandleGroup();
    shown.add(
        displays.block(foot(), BlockState.of(theme.baseBlock), WIDTH + 0.2, 0.05, WIDTH + 0.2));
    shown.add(displays.block(foot(), glass, WIDTH, HEIGHT, 0.1));
    shown.add(displays.block(foot(), glass, 0.1, HEIGHT, WIDTH));
    shown.add(displays.label(foot().plus(0, HEIGHT + 0.2, 0), label));
    return shown;
  }

  /** Shows one burst of particles to those of the players who are near. */
  void emitParticles(Displays displays, Theme theme, List<Player> players) {
    Location middle = foot().plus(0, HEIGHT / 2, 0);
    players.stream()
        .filter(player -> player.location().distanceTo(middle) <= PARTICLE_RANGE)
        .forEach(player -> displays.particles(player, theme.particle, middle, 8, 0.6));
  }

  public Location foot() {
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
    private final String baseBlock;
    private final String particle;

    Theme(String glass, String baseBlock, String particle) {
      this.glass = glass;
      this.baseBlock = baseBlock;
      this.particle = particle;
    }
  }
}
