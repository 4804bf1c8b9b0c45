package dev.sojourn.sites.feedback;

import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Displays;
import dev.sojourn.sites.runtime.RuntimeFootprint;
import dev.sojourn.sites.runtime.SiteCue;
import dev.sojourn.sites.runtime.SiteNode;
import dev.sojourn.sites.type.SiteMessages;
import dev.sojourn.sites.type.SiteObjective;
import dev.sojourn.sites.type.SitePhase;
import java.util.Set;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.title.Title;

/**
 * One player's boss bar, fog, action bar and particles for one site. Closing it removes the bar and
 * the fog.
 */
final class SiteHud implements ResourceHandle {
  /** In blocks: how near a player must be to see the edge, and how far apart its particles are. */
  private static final int EDGE_SIGHT = 12;

  private static final double EDGE_STEP = 2;
  private static final int EDGE_PARTICLES = 4;
  private static final int RING_PARTICLES = 10;
  private static final Set<BossBar.Flag> FOG =
      Set.of(BossBar.Flag.CREATE_WORLD_FOG, BossBar.Flag.DARKEN_SCREEN);

  private final Player player;
  private final Displays displays;
  private final BossBar bar;
  private Message headline;

  SiteHud(Player player, SiteClientView view, Displays displays) {
    this.player = player;
    this.displays = displays;
    this.headline = view.headline();
    this.bar =
        BossBar.bossBar(
            player.render(headline),
            (float) view.stabilityFraction(),
            colour(view.phase()),
            BossBar.Overlay.NOTCHED_10);
    player.audience().showBossBar(bar);
  }

  void update(SiteClientView view) {
    Message now = view.headline();
    if (!now.equals(headline)) {
      headline = now;
      bar.name(player.render(now))
          .progress((float) view.stabilityFraction())
          .color(colour(view.phase()));
    }
    boolean inside = view.footprint().contains(player.location());
    bar.flags(inside && view.phase() != SitePhase.ONSET ? FOG : Set.of());
    drawEdge(view.footprint());
    if (inside) {
      ObjectivePointer.of(view, player)
          .ifPresent(line -> player.audience().sendActionBar(player.render(line)));
      view.tasks().stream()
          .filter(openNode -> openNode.kind() == SiteObjective.Kind.CHANNEL)
          .forEach(openNode -> drawRing(view.locate(openNode.at())));
    }
  }

  void play(SiteCue cue, SiteClientView view) {
    SiteCueEffect effect = SiteCueEffect.of(cue.kind(), view.pressure());
    Location at = view.locate(cue.at());
    player.audience().playSound(effect.sound(), at.x(), at.y(), at.z());
    displays.particles(player, effect.particle(), at.plus(0, 1, 0), 24, 1);
    switch (cue.kind()) {
      case WOKE -> announce(view, view.title(), SiteMessages.of("warning", view.pressure()));
      case PHASE ->
          announce(
              view, SiteMessages.of("phase", view.phase()), SiteMessages.of("omen", view.phase()));
      case OBJECTIVE ->
          player.tell(
              Message.of("site.objective-done")
                  .with("done", view.done())
                  .with("total", view.total()));
      default -> {}
    }
  }

  @Override
  public void close() {
    player.audience().hideBossBar(bar);
  }

  private void announce(SiteClientView view, Message title, Message subtitle) {
    if (view.footprint().contains(player.location())) {
      player.audience().showTitle(Title.title(player.render(title), player.render(subtitle)));
    }
  }

  /** Draws only the part of the edge that is near the player, at the player's height. */
  private void drawEdge(RuntimeFootprint footprint) {
    Location from = player.location();
    if (Math.abs(footprint.coordinate().distanceOverGround(from) - footprint.radius())
        > EDGE_SIGHT) {
      return;
    }
    Location centre = footprint.coordinate().location();
    double nearest = Math.atan2(from.z() - centre.z(), from.x() - centre.x());
    for (int index = -EDGE_PARTICLES; index <= EDGE_PARTICLES; index++) {
      Location at =
          onCircle(centre, footprint.radius(), nearest + index * EDGE_STEP / footprint.radius());
      displays.particles(
          player, "minecraft:witch", at.plus(0, from.y() - centre.y() + 1, 0), 4, 0.5);
    }
  }

  private void drawRing(Location node) {
    if (node.distanceTo(player.location()) <= EDGE_SIGHT) {
      for (int index = 0; index < RING_PARTICLES; index++) {
        Location at = onCircle(node, SiteNode.CHANNEL_RADIUS, 2 * Math.PI * index / RING_PARTICLES);
        displays.particles(player, "minecraft:end_rod", at.plus(0, 0.4, 0), 1, 0);
      }
    }
  }

  private static Location onCircle(Location centre, double radius, double angle) {
    return centre.plus(radius * Math.cos(angle), 0, radius * Math.sin(angle));
  }

  private static BossBar.Color colour(SitePhase phase) {
    return switch (phase) {
      case ONSET -> BossBar.Color.GREEN;
      case SURGE -> BossBar.Color.YELLOW;
      case CRITICAL -> BossBar.Color.RED;
    };
  }
}
