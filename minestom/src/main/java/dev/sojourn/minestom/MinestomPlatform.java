package dev.sojourn.minestom;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Followers;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.body.MinestomBodies;
import dev.sojourn.minestom.body.MinestomLuggage;
import dev.sojourn.minestom.body.MinestomVitals;
import dev.sojourn.minestom.combat.Arena;
import dev.sojourn.minestom.combat.Combat;
import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.command.MinestomCommands;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Role;
import dev.sojourn.minestom.item.Clicks;
import dev.sojourn.minestom.item.Custody;
import dev.sojourn.minestom.item.Drops;
import dev.sojourn.minestom.item.Hands;
import dev.sojourn.minestom.item.ItemTransfers;
import dev.sojourn.minestom.item.MinestomInventories;
import dev.sojourn.minestom.item.MinestomMenus;
import dev.sojourn.minestom.item.PickBlock;
import dev.sojourn.minestom.item.ThrownItems;
import dev.sojourn.minestom.item.UseResync;
import dev.sojourn.minestom.mob.Figures;
import dev.sojourn.minestom.mob.MinestomFollowers;
import dev.sojourn.minestom.mob.MinestomMobs;
import dev.sojourn.minestom.movement.MovementValidator;
import dev.sojourn.minestom.player.Horizons;
import dev.sojourn.minestom.player.LandingChunks;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.player.Respawns;
import dev.sojourn.minestom.player.Watches;
import dev.sojourn.minestom.player.Wounds;
import dev.sojourn.minestom.prop.Captions;
import dev.sojourn.minestom.prop.MinestomProps;
import dev.sojourn.minestom.schedule.MinestomScheduler;
import dev.sojourn.minestom.screen.MinestomScreens;
import dev.sojourn.minestom.world.MinestomScenery;
import dev.sojourn.minestom.world.MinestomWorlds;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Every port on one Minestom server, for wiring code to hand out. With {@link Role#OWNER}, create
 * it before players connect; with {@link Role#GUEST}, it can admit players who are already online.
 * Combat and dropped items are not among the ports: a server that has none calls {@link
 * #addSurvival}.
 */
public final class MinestomPlatform implements Handle {
  private final Handles parts = new Handles();
  private final Handles play = new Handles();
  private final Events events = new Events();
  private final MinestomScheduler scheduler;
  private final MinestomWorlds worlds;
  private final MinestomPlayers players;
  private final MinestomBodies bodies;
  private final Menus menus;
  private final Vitals vitals;
  private final Props props;
  private final Mobs mobs;
  private final Followers followers;
  private final Places places;
  private final ServerProcess process;
  private final Role role;
  private @Nullable MovementValidator movement;

  /**
   * @param permissions whether a player has a permission; asked on any thread
   * @param spawn where the dead come back unless a listener redirects them; asked on the tick
   */
  public MinestomPlatform(
      ServerProcess process,
      Messages messages,
      BiPredicate<Player, Permission> permissions,
      Supplier<Location> spawn) {
    this(process, messages, permissions, spawn, Role.OWNER);
  }

  public MinestomPlatform(
      ServerProcess process,
      Messages messages,
      BiPredicate<Player, Permission> permissions,
      Supplier<Location> spawn,
      Role role) {
    this.role = role;
    this.process = process;
    scheduler = parts.add(new MinestomScheduler(process));
    worlds = parts.add(new MinestomWorlds(process, scheduler, events));
    places = new Places(worlds);
    players = new MinestomPlayers(process, scheduler, events, places, messages, permissions, role);
    bodies = new MinestomBodies(process);
    menus = parts.add(new MinestomMenus(process, players, scheduler));
    vitals = new MinestomVitals(parts.add(new Wounds(process, players, scheduler, events)));
    Captions captions = parts.add(new Captions(process, messages));
    props = parts.add(new MinestomProps(scheduler, events, places, captions, new Figures(process)));
    mobs = parts.add(new MinestomMobs(process, places, players, events, captions));
    followers = parts.add(new MinestomFollowers(places, captions));
    parts.add(new Respawns(process, players, scheduler, events, places, spawn, role));
    parts.add(new LandingChunks(process));
    parts.add(new Watches(process, players, scheduler, events, places));
    if (role == Role.OWNER) {
      parts.add(new Horizons(process));
    }
    parts.add(new Clicks(process, players, events, role));
    // Last, so that players quit while all else still works.
    parts.add(play).add(players);
  }

  /** Turns on dropped items and combat, until the platform closes. */
  public void addSurvival(CombatRules rules, Custody custody) {
    ItemTransfers transfers = new ItemTransfers(players, custody, new MinestomInventories(events));
    Drops drops = play.add(new Drops(process, players, scheduler, places, transfers));
    ThrownItems thrown = play.add(new ThrownItems(players, scheduler, transfers));
    play.add(new UseResync(process, _ -> true));
    play.add(new PickBlock(process));
    play.add(new Hands(process));
    play.add(new Combat(process, players, thrown, drops, rules));
  }

  /**
   * Turns on combat for Sojourn's mobs and for the entities that {@code within} accepts, until the
   * platform closes.
   */
  public void addCombat(Predicate<Entity> within, Custody custody) {
    ItemTransfers transfers = new ItemTransfers(players, custody, new MinestomInventories(events));
    ThrownItems thrown = play.add(new ThrownItems(players, scheduler, transfers));
    play.add(new UseResync(process, within));
    play.add(new Combat(process, players, thrown, new Arena(within)));
  }

  /** Checks the moves of the players that {@code within} accepts, until the platform closes. */
  public void addMovementChecks(Predicate<Entity> within) {
    movement = play.add(new MovementValidator(process, worlds, within, System::nanoTime));
  }

  /** How often players have been put back for a move that the game could not have made. */
  public long setbacks() {
    return movement == null ? 0 : movement.setbacks();
  }

  /**
   * The first half of {@link #close}, for a server whose systems must stop between the two: dropped
   * items go back to their players, and a quit is published for everyone. On the tick.
   */
  public void endPlay() {
    play.close();
  }

  /** Lets players use these commands, until the platform closes. */
  public void addCommands(Commands commands) {
    parts.add(new MinestomCommands(process, commands, players, scheduler, events, role));
  }

  public Events events() {
    return events;
  }

  public MinestomScheduler scheduler() {
    return scheduler;
  }

  public MinestomWorlds worlds() {
    return worlds;
  }

  public MinestomPlayers players() {
    return players;
  }

  public MinestomBodies bodies() {
    return bodies;
  }

  public Menus menus() {
    return menus;
  }

  public Inventories inventories() {
    return new MinestomInventories(events);
  }

  public Luggage luggage() {
    return new MinestomLuggage(process);
  }

  public Vitals vitals() {
    return vitals;
  }

  public Props props() {
    return props;
  }

  public Mobs mobs() {
    return mobs;
  }

  public Followers followers() {
    return followers;
  }

  public Screens screens() {
    return new MinestomScreens();
  }

  public Scenery scenery() {
    return new MinestomScenery(worlds);
  }

  /**
   * Publishes a quit for everyone online, and then takes every listener, task and entity of its own
   * off the server. On the tick, or once the ticks have stopped.
   */
  @Override
  public void close() {
    parts.close();
  }
}
