package dev.sojourn.paper.player;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Player.Move;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.paper.flavour.Flavour;
import dev.sojourn.paper.world.BukkitWorld;
import dev.sojourn.paper.world.BukkitWorlds;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.bukkit.util.Vector;

/**
 * Teleports a player only into a chunk that has a ticket, so that the server never blocks to load
 * one.
 */
record Mover(BukkitWorlds worlds, Flavour flavour, Scheduler scheduler) {
  void move(Player player, Location to, Consumer<Move> then) {
    Optional<BukkitWorld> world = worlds.named(to.world());
    if (world.isEmpty()) {
      then.accept(Move.STAYED);
    } else if (world.get().isHeld(to.chunk())) {
      send(player, world.get(), to, then);
    } else {
      loadAndSend(player, world.get(), to, then);
    }
  }

  private void loadAndSend(Player player, BukkitWorld world, Location to, Consumer<Move> then) {
    CompletableFuture<Load> loaded = new CompletableFuture<>();
    Handle ticket = world.hold(to.chunk(), loaded::complete);
    Consumer<Move> end =
        move -> {
          ticket.close();
          then.accept(move);
        };
    Runnable stay = () -> end.accept(Move.STAYED);
    Futures.then(
        loaded,
        task -> scheduler.forPlayer(player, task, stay),
        load -> {
          if (world.isHeld(to.chunk())) {
            send(player, world, to, end);
          } else {
            stay.run();
          }
        },
        failure -> stay.run());
  }

  private void send(Player player, BukkitWorld world, Location to, Consumer<Move> then) {
    org.bukkit.entity.Player body = BukkitPlayer.bukkit(player);
    if (!player.isOnline() || !player.isAlive()) {
      then.accept(Move.STAYED);
      return;
    }
    flavour.teleport(
        body,
        new org.bukkit.Location(world.bukkit(), to.x(), to.y(), to.z(), to.yaw(), to.pitch()),
        moved -> {
          Runnable report = () -> then.accept(moved ? Move.MOVED : Move.STAYED);
          Runnable land =
              () -> {
                if (moved) {
                  body.setVelocity(new Vector());
                  body.setFallDistance(0);
                }
                report.run();
              };
          if (scheduler.ticksApart()) {
            scheduler.forPlayer(player, land, report);
          } else {
            land.run();
          }
        });
  }
}
