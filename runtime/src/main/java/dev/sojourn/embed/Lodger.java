package dev.sojourn.embed;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Role;
import dev.sojourn.minestom.item.Custody;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.Teleporter;
import dev.sojourn.minestom.schedule.MinestomScheduler;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.runtime.boot.Engine;
import dev.sojourn.runtime.boot.Revision;
import dev.sojourn.runtime.boot.Setting;
import dev.sojourn.runtime.play.Doors;
import dev.sojourn.runtime.wiring.Foundation;
import dev.sojourn.runtime.wiring.Pad;
import dev.sojourn.runtime.wiring.Systems;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.trait.CancellableEvent;
import net.minestom.server.event.trait.PlayerInstanceEvent;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Assembles the platform and the engine on a host's Minestom process, and removes them on close.
 */
final class Lodger implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(Lodger.class);

  private final ServerProcess process;
  private final Wishes wishes;
  private final MinestomPlatform platform;
  private final Engine engine;
  private final Handles parts = new Handles();
  private final Handles guests = new Handles();

  /** Blocks while it reads from the store. */
  Lodger(ServerProcess process, Wishes wishes, Systems systems, Papers papers, Store store) {
    this.process = process;
    this.wishes = wishes;
    Messages messages = new Messages(papers.rules().catalog());
    platform =
        parts.add(
            new MinestomPlatform(process, messages, this::permits, () -> wishes.spawn, Role.GUEST));
    try {
      openWorlds(papers.runs(systems.dungeons()));
      engine =
          new Engine(
              papers.rules(),
              new Setting(
                  platform,
                  wishes.folder,
                  messages,
                  new Journal(store, platform.scheduler()),
                  Bodies.SAVED_ELSEWHERE,
                  accounts ->
                      wishes
                          .wallets
                          .map(wallets -> new Coins(new HostBank(wallets)))
                          .orElseGet(() -> new Coins(accounts)),
                  own -> new HostConsole(process.command(), own),
                  wishes.spawn,
                  pads(),
                  () -> revise(papers, Papers.read(wishes, systems))));
    } catch (RuntimeException failure) {
      parts.close();
      throw failure;
    }
    addCommands();
    if (papers.runs(systems.sites()) || papers.runs(systems.dungeons())) {
      addExpeditions();
    }
    if (papers.runs(systems.teleport())
        && papers
            .rules()
            .configOf(systems.teleport())
            .orElseThrow()
            .regionsFor(platform.worlds())
            .isEmpty()) {
      LOG.warn(
          "Teleport has no region, since the main world has no generator. Add one to {}, or say where the world's region files are.",
          wishes.folder.config());
    }
  }

  MinestomScheduler scheduler() {
    return platform.scheduler();
  }

  /** Starts each system, and then lets players join. It completes on the tick. */
  CompletableFuture<Void> start() {
    return engine
        .start()
        .thenRunAsync(
            () -> guests.add(new Guests(process, engine.foundation())), scheduler().global());
  }

  /** On the tick, or once the ticks have stopped. */
  @Override
  public void close() {
    guests.close();
    platform
        .players()
        .online()
        .forEach(player -> Guard.run("Leaving a dungeon", () -> evacuate(player)));
    engine.close();
    parts.close();
  }

  private void openWorlds(boolean dungeons) {
    MinestomWorlds worlds = platform.worlds();
    wishes.worlds.forEach((name, instance) ->
        worlds.adopt(name, instance, Optional.ofNullable(wishes.regionFolders.get(name))));
    if (dungeons) {
      worlds.openVoid(Scenery.VOID_WORLD);
      // Keep the spawn loaded, so that close() can move players there within a single tick.
      parts.add(
          worlds.find(wishes.spawn.world()).orElseThrow().hold(wishes.spawn.chunk(), _ -> {}));
      parts.add(new Doors(process, worlds));
      parts.add(
          Listeners.early(process, "dungeon-walls")
              .on(PlayerBlockBreakEvent.class, this::forbidInDungeon)
              .on(PlayerBlockPlaceEvent.class, this::forbidInDungeon));
    }
  }

  private void addCommands() {
    Foundation foundation = engine.foundation();
    foundation
        .commands()
        .register(
            Command.named("sojourn", "server.sojourn.help")
                .sub(
                    Command.named("reload", "server.reload.help")
                        .requires(Permission.operators("sojourn.reload"))
                        .runs((sender, _) -> foundation.reload().accept(sender))));
  }

  private void addExpeditions() {
    engine.addExpeditionCommands();
    if (!wishes.ownMovementChecks) {
      platform.addMovementChecks(this::isOnExpedition);
    }
    if (!wishes.ownCombat) {
      platform.addCombat(this::isOnExpedition, Custody.unsaved(this::sendBack));
    }
  }

  /** An arrow or a trident whose dropper is offline, or has no room, waits in {@code /rewards}. */
  private boolean sendBack(Custody.Lot lot) {
    Commit commit = engine.foundation().journal().begin();
    Reward returned = new Reward(lot.item().stream().toList(), 0);
    engine.foundation().rewards().grant(commit, lot.owner(), "dropped/" + lot.id(), returned);
    commit.submit();
    return true;
  }

  private List<Pad> pads() {
    return wishes.gateways.entrySet().stream()
        .map(gateway -> new Pad(gateway.getKey(), _ -> Optional.of(gateway.getValue())))
        .toList();
  }

  private static Revision revise(Papers atStart, Papers next) {
    return new Revision(
        next.rules(), next.rules().warnings(), () -> {}, !next.storage().equals(atStart.storage()));
  }

  private boolean permits(Player player, Permission permission) {
    return Guard.foreign(
        "Asking for a permission",
        false,
        () ->
            wishes.permissions.has(
                MinestomPlayer.of(player).entity(), permission.node(), permission.everyone()));
  }

  private boolean isOnExpedition(Entity entity) {
    return isDungeon(entity.getInstance())
        || engine.foundation().activities().of(entity.getUuid()).equals(Optional.of(Activity.SITE));
  }

  /** The dungeon world is the only one that Sojourn has opened here. */
  private boolean isDungeon(@Nullable Instance instance) {
    return instance != null && platform.worlds().of(instance).isPresent();
  }

  private <E extends CancellableEvent & PlayerInstanceEvent> void forbidInDungeon(E building) {
    if (isDungeon(building.getInstance())) {
      building.setCancelled(true);
    }
  }

  /**
   * Moves a player who is in a dungeon to the spawn. The platform's teleport is not used, because
   * it waits for a later tick, which a closing platform does not get.
   */
  private void evacuate(Player player) {
    if (Whereabouts.inDungeon(player.location())) {
      var entity = MinestomPlayer.of(player).entity();
      entity.respawn();
      Futures.then(
          Teleporter.enter(entity, wishes.main(), Places.pos(wishes.spawn)),
          Runnable::run,
          _ -> {},
          failure -> LOG.error("{} could not be moved to the spawn", player.name(), failure));
    }
  }
}
