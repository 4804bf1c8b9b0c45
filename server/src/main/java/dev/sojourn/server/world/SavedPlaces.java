package dev.sojourn.server.world;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.ground.SpotFinder;
import dev.sojourn.core.ground.Stratum;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.player.Account;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.minestom.MinestomPlatform;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Moves players out of saved locations that were safe, but are not in the world as it is now. A
 * player's locations are checked once after each change of the world and at no other time, so
 * logging out is no escape from a fall or a lava lake.
 */
public final class SavedPlaces implements Handle {
  /**
   * The {@linkplain Land#version version} of the land in which a player's locations were last
   * checked.
   */
  private static final Kind<String> JUDGED_IN = Kind.json("world_version", String.class);

  /** Why a player is not where they were. */
  private static final Message MOVED = Message.of("server.travel.world-changed");

  private static final int PATIENCE_SECONDS = 10;

  /** From the middle of a player to their side, in blocks. */
  private static final double HALF_WIDTH = 0.299;

  private final SafetyRule rule = SafetyRule.standard();
  private final Worlds worlds;
  private final Scheduler scheduler;
  private final Accounts accounts;
  private final Journal journal;
  private final WayBack wayBack;
  private final Location spawn;
  private final String version;
  private final Handles running = new Handles();

  /**
   * Online players whose locations are still to be checked. One in a dungeon waits until they are
   * out.
   */
  private final Set<Player> unjudged = new HashSet<>();

  /** {@code version} is that of the {@link Land}. */
  public SavedPlaces(
      MinestomPlatform platform,
      Accounts accounts,
      Journal journal,
      Location spawn,
      String version) {
    this.worlds = platform.worlds();
    this.scheduler = platform.scheduler();
    this.accounts = accounts;
    this.journal = journal;
    this.wayBack = new WayBack(accounts);
    this.spawn = spawn;
    this.version = version;
    running.add(
        platform
            .events()
            .after(
                PlayerEvent.Joined.class,
                joined -> {
                  if (isOutdated(accounts.of(joined.player()))) {
                    unjudged.add(joined.player());
                  }
                }));
    running.add(
        scheduler.every(1, () -> unjudged.removeIf(player -> !player.isOnline() || judge(player))));
  }

  /** Where to put a player who is logging in. It waits for their chunk, so never on the tick. */
  public Location forLogin(Account account, Location saved) {
    boolean isJudged = isOutdated(account) && !saved.world().equals(Scenery.VOID_WORLD);
    CompletableFuture<Location> place =
        inChunkOf(saved, chunk -> isJudged ? safeNear(chunk, saved) : saved);
    // A load that is only slow is no reason to move the player.
    return place.completeOnTimeout(saved, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  /** For one whom {@link #forLogin} has moved. A player is told nothing until they have joined. */
  public void explainMove(Player player) {
    scheduler.global().execute(() -> player.tell(MOVED));
  }

  @Override
  public void close() {
    running.close();
  }

  private boolean isOutdated(Account account) {
    return !account.getHere(JUDGED_IN).orElse("").equals(version);
  }

  /**
   * Checks where a player is and where {@code /back} leads. Returns false if it must be tried again
   * later.
   */
  private boolean judge(Player player) {
    Location here = player.location();
    if (here.world().equals(Scenery.VOID_WORLD) || !player.isAlive()) {
      return false;
    }
    Optional<Location> back = wayBack.of(player);
    CompletableFuture<Optional<Location>> safeBack =
        back.map(place -> safeNear(place).thenApply(Optional::of))
            .orElse(CompletableFuture.completedFuture(back));
    var _ =
        safeNear(here)
            .thenAcceptBoth(
                safeBack,
                (safe, way) -> {
                  if (player.isOnline()) {
                    Guard.run(
                        "Moving a player to safety",
                        () -> {
                          way.filter(_ -> wayBack.of(player).equals(back))
                              .ifPresent(place -> remember(player, place));
                          settle(player, here, safe);
                        });
                  }
                });
    return true;
  }

  private void settle(Player player, Location here, Location safe) {
    Account account = accounts.of(player);
    Runnable judged =
        () -> account.withNextBody(commit -> account.putHere(commit, JUDGED_IN, version));
    if (safe.equals(here)) {
      judged.run();
      return;
    }
    player.teleport(
        safe,
        move -> {
          if (move == Player.Move.MOVED) {
            player.tell(MOVED);
            judged.run();
          }
        });
  }

  private void remember(Player player, Location back) {
    Commit commit = journal.begin();
    wayBack.remember(commit, player, back);
    commit.submit();
  }

  private CompletableFuture<Location> safeNear(Location place) {
    return inChunkOf(place, chunk -> safeNear(chunk, place));
  }

  /** The place itself, or else a spot in its chunk, or else the spawn. */
  private Location safeNear(ChunkView chunk, Location place) {
    World world = worlds.find(place.world()).orElseThrow();
    Predicate<BlockPos> inside = feet -> world.border().contains(feet.x(), feet.z());
    if (footprint(place).anyMatch(feet -> inside.test(feet) && rule.isHarmless(chunk, feet))) {
      return place;
    }
    BlockPos feet = place.block();
    SpotFinder finder = new SpotFinder(rule, Stratum.usualIn(world.environment()));
    int column = (feet.z() & 15) << 4 | (feet.x() & 15);
    return finder.inChunk(chunk, column, spot -> inside.test(spot.feet()))
            instanceof Footing.Safe spot
        ? Location.standingIn(place.world(), spot.feet()).facing(place.yaw(), place.pitch())
        : spawn;
  }

  /** The blocks of its own chunk that the feet are in: a player may stand on the edge of one. */
  private static Stream<BlockPos> footprint(Location place) {
    return Stream.of(-HALF_WIDTH, HALF_WIDTH)
        .flatMap(dx -> Stream.of(-HALF_WIDTH, HALF_WIDTH).map(dz -> place.plus(dx, 0, dz).block()))
        .filter(feet -> feet.chunk().equals(place.chunk()));
  }

  /** Completes on the tick with what is chosen in a place's chunk, or the spawn if that is gone. */
  private CompletableFuture<Location> inChunkOf(
      Location place, Function<ChunkView, Location> choice) {
    Optional<World> world = worlds.find(place.world());
    if (world.isEmpty()) {
      return CompletableFuture.completedFuture(spawn);
    }
    CompletableFuture<Location> chosen = new CompletableFuture<>();
    Handle ticket =
        world
            .get()
            .hold(
                place.chunk(),
                _ -> chosen.complete(world.get().chunk(place.chunk()).map(choice).orElse(spawn)));
    return chosen.whenComplete((_, _) -> ticket.close());
  }
}
