package dev.sojourn.testkit.sim;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.formats.block.BlockPos;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import net.kyori.adventure.text.Component;

/** Every port, simulated, and the tick that drives them. */
public final class SimPlatform {
  /** Ten minutes. A condition that is still false by then fails the test. */
  private static final int PATIENCE = 12_000;

  private static final Messages MESSAGES = Messages.bundled();

  /** Rendering is a tenth of a busy simulation's time, and most of it repeats. */
  private static final LoadingCache<Map.Entry<Message, Locale>, Component> RENDERED =
      Caffeine.newBuilder()
          .maximumSize(4096)
          .executor(Runnable::run)
          .build(asked -> MESSAGES.render(asked.getKey(), asked.getValue()));

  private final Events events = new Events();
  private final SimPlayers players = new SimPlayers();
  private final SimClock clock;
  private final SimScheduler scheduler;
  private final SimWorlds worlds;
  private final SimMenus menus;
  private final SimMobs mobs;
  private final SimProps props;
  private final SimFollowers followers;

  /** {@code worlds} has the main world first. */
  public SimPlatform(Threading threading, List<WorldSpec> worlds, SimClock clock) {
    this.clock = clock;
    this.scheduler = new SimScheduler(threading);
    this.worlds = new SimWorlds(worlds, scheduler, events);
    this.menus = new SimMenus(scheduler);
    this.mobs = new SimMobs(this.worlds, scheduler, events, clock.millis());
    this.props = new SimProps(scheduler);
    this.followers = new SimFollowers(this.worlds, scheduler);
  }

  /** The id of the player of that name, on every simulated server. */
  public static UUID idOf(String name) {
    return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
  }

  public Events events() {
    return events;
  }

  public SimClock clock() {
    return clock;
  }

  public SimScheduler scheduler() {
    return scheduler;
  }

  /** Also the {@link dev.sojourn.core.stage.Scenery}. */
  public SimWorlds worlds() {
    return worlds;
  }

  /** Also the {@link dev.sojourn.core.platform.Bodies}. */
  public SimPlayers players() {
    return players;
  }

  public SimMenus menus() {
    return menus;
  }

  public SimMobs mobs() {
    return mobs;
  }

  public SimProps props() {
    return props;
  }

  public SimFollowers followers() {
    return followers;
  }

  public Screens screens() {
    return new SimScreens(scheduler);
  }

  public Luggage luggage() {
    return new SimLuggage(scheduler);
  }

  public Inventories inventories() {
    return new SimInventories(scheduler);
  }

  public Vitals vitals() {
    return new SimVitals(scheduler);
  }

  public Messages messages() {
    return MESSAGES;
  }

  /** On the {@link FlatLand} of the main world. */
  public Location spawn() {
    return Location.standingIn(worlds.main().id(), new BlockPos(0, FlatLand.FEET, 0));
  }

  /** Puts a player into the world, as they were saved or else new at the spawn. */
  public SimPlayer connect(String name, Optional<Body> saved) {
    Location place = saved.map(Body::location).orElseGet(this::spawn);
    SimBody body =
        saved
            .map(found -> SimBody.decode(found.state(), scheduler))
            .orElseGet(() -> SimBody.fresh(scheduler));
    SimPlayer player = new SimPlayer(idOf(name), name, place, body, this);
    players.add(player);
    player.publish(new PlayerEvent.Joined(player, saved.isEmpty()));
    player.walkTo(player.place());
    return player;
  }

  public void tick() {
    clock.advance(Duration.ofMillis(50));
    worlds.tick();
    mobs.tick();
    followers.tick();
    scheduler.tick();
  }

  public void tick(int ticks) {
    for (int done = 0; done < ticks; done++) {
      tick();
    }
  }

  /** Ticks until the condition holds, and fails the test if it never does. */
  public void tickUntil(BooleanSupplier condition) {
    for (int waited = 0; !condition.getAsBoolean(); waited++) {
      if (waited == PATIENCE) {
        throw new AssertionError("Still waiting after " + PATIENCE + " ticks");
      }
      tick();
    }
  }

  /** Ticks until the future is done, and then acts as {@link CompletableFuture#join}. */
  public <T> T await(CompletableFuture<T> future) {
    tickUntil(future::isDone);
    return future.join();
  }

  static Component render(Message message, Locale locale) {
    return RENDERED.get(Map.entry(message, locale));
  }
}
