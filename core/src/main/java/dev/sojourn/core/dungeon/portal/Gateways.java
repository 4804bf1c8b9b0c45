package dev.sojourn.core.dungeon.portal;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The stored gateways, each shown for as long as it exists. */
public final class Gateways implements Handle {
  /** By dungeon: where its gateway was first put, which may have been removed since. */
  private static final Kind<Entrance> INSTALLED = Kind.json("dungeon_installed", Entrance.class);

  /** The least distance between two gateways, in blocks, so that nobody stands in both. */
  private static final double APART = 3;

  private final Definitions definitions;
  private final Props props;
  private final Set<String> installed;
  private final Map<Gateway, Handle> shown = new LinkedHashMap<>();

  private Gateways(Definitions definitions, Props props, Set<String> installed) {
    this.definitions = definitions;
    this.props = props;
    this.installed = new HashSet<>(installed);
  }

  /** Completes on the tick. */
  public static CompletableFuture<Gateways> load(
      Journal journal, Definitions definitions, Props props, Scheduler scheduler) {
    return journal
        .load(Gateway.KIND)
        .thenCombineAsync(
            journal.load(INSTALLED),
            (stored, installed) -> {
              Gateways gateways = new Gateways(definitions, props, installed.keySet());
              stored.values().forEach(gateways::show);
              return gateways;
            },
            scheduler.global());
  }

  public List<Gateway> all() {
    return List.copyOf(shown.keySet());
  }

  /** The nearest gateway within {@code distance} blocks. */
  public Optional<Gateway> near(Location place, double distance) {
    return shown.keySet().stream()
        .filter(gateway -> gateway.portal().foot().distanceTo(place) <= distance)
        .min(Comparator.comparingDouble(gateway -> gateway.portal().foot().distanceTo(place)));
  }

  /** An existing gateway that is too close to this entrance for another to be placed, if any. */
  public Optional<Gateway> crowding(Entrance entrance) {
    return near(entrance.location(), APART);
  }

  /** Places a gateway. No other may be {@linkplain #crowding too close}. */
  public void place(Commit commit, Gateway gateway) {
    if (crowding(gateway.entrance()).isPresent()) {
      throw new IllegalArgumentException("No room for a gateway at " + gateway.entrance());
    }
    show(gateway);
    commit.put(Gateway.KIND, gateway.id(), gateway);
  }

  /**
   * Places a dungeon's first gateway, once ever: one that an operator removes stays removed.
   *
   * @param site prepares the place as part of the commit; not asked if there is nothing to do
   */
  public void install(Commit commit, String dungeon, Function<Commit, Optional<Location>> site) {
    if (installed.contains(dungeon) || definitions.find(dungeon).isEmpty()) {
      return;
    }
    site.apply(commit)
        .map(Entrance::at)
        .filter(entrance -> crowding(entrance).isEmpty())
        .ifPresent(entrance -> {
          installed.add(dungeon);
          place(commit.put(INSTALLED, dungeon, entrance), new Gateway(dungeon, entrance));
        });
  }

  /** Emits particles from every gateway until the handle is closed. */
  public Handle shimmer(Scheduler scheduler, Players players) {
    return scheduler.every(
        Portal.SHIMMER_EVERY,
        () -> {
          List<Player> online = players.online();
          shown
              .keySet()
              .forEach(gateway -> gateway.portal().shimmer(props, theme(gateway), online));
        });
  }

  /** Redraws every gateway. Call it after the definitions have changed. */
  public void refresh() {
    List<Gateway> all = all();
    close();
    all.forEach(this::show);
  }

  /** Replaces a gateway with another at the same entrance. */
  public void replace(Commit commit, Gateway old, Gateway changed) {
    Optional.ofNullable(shown.remove(old)).ifPresent(Handle::close);
    show(changed);
    commit.put(Gateway.KIND, old.id(), changed);
  }

  /** Runs that were entered here go on, and still return here. */
  public void remove(Commit commit, Gateway gateway) {
    Optional.ofNullable(shown.remove(gateway)).ifPresent(Handle::close);
    commit.delete(Gateway.KIND, gateway.id());
  }

  @Override
  public void close() {
    shown.values().forEach(Handle::close);
    shown.clear();
  }

  Optional<Gateway> holding(Location place) {
    return shown.keySet().stream().filter(gateway -> gateway.portal().holds(place)).findFirst();
  }

  private void show(Gateway gateway) {
    Optional<Definition> dungeon = definitions.find(gateway.dungeon());
    Message label =
        dungeon
            .map(known ->
                Message.of("dungeon.gateway.label")
                    .with("dungeon", known.title())
                    .with("difficulty", known.difficulty().label()))
            .orElseGet(
                () -> Message.of("dungeon.gateway.dead-label").with("id", gateway.dungeon()));

    shown.computeIfAbsent(gateway, unused -> gateway.portal().show(props, theme(gateway), label));
  }

  private Portal.Theme theme(Gateway gateway) {
    return definitions.find(gateway.dungeon()).isPresent()
        ? Portal.Theme.ENTRANCE
        : Portal.Theme.SEALED;
  }
}
