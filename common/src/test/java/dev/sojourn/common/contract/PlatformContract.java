package dev.sojourn.common.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.platform.Item;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Menu;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The tests that every platform must pass: scheduling, tickets, players and menus. */
public abstract class PlatformContract extends PlatformContractBase {
  private static final Optional<String> IS_GOLD = Optional.of("minecraft:gold_block");

  /** Longer than any platform keeps a chunk that nothing holds. */
  static final int UNLOAD_WAIT_TICKS = 200;

  private final List<String> log = new CopyOnWriteArrayList<>();

  @Test
  void workRunsInOrderByTheEndOfTheNextTickAndNeverInline() {
    harness().scheduler().global().execute(() -> log.add("first"));
    harness().scheduler().global().execute(() -> log.add("second"));
    assertThat(log).isEmpty();
    harness().tick();
    assertThat(log).containsExactly("first", "second");
  }

  @Test
  void aTimerRepeatsUntilItIsClosed() {
    ResourceHandle timer = harness().scheduler().every(5, () -> log.add("ran"));
    tick(22);
    timer.close();
    timer.close();
    tick(20);
    assertThat(log).hasSize(4);
  }

  @Test
  void aPlacesOwnerOwnsItAndAnOffThreadWorkerDoesNot() {
    var scheduler = harness().scheduler();
    String world = world().id();
    var atPlace =
        CompletableFuture.supplyAsync(
            () -> scheduler.isOnChunkThread(world, GOLD.chunk()),
            scheduler.at(world, GOLD.chunk()));
    var offThread =
        CompletableFuture.supplyAsync(
            () -> scheduler.isOnChunkThread(world, GOLD.chunk()), scheduler.offThread());
    assertThat(await(atPlace)).isTrue();
    assertThat(await(offThread)).isFalse();
  }

  @Test
  void aTicketLoadsItsChunkAndAnswersOnceOnItsOwner() {
    assertThat(blockAt(world(), GOLD)).isEmpty();
    try (ResourceHandle ticket =
        world()
            .addTicket(
                GOLD.chunk(),
                load ->
                    log.add(
                        load
                            + " "
                            + harness().scheduler().isOnChunkThread(world().id(), GOLD.chunk())))) {
      assertThat(log).isEmpty();
      harness().tickUntil(() -> !log.isEmpty());
      tick(UNLOAD_WAIT_TICKS);
      assertThat(log).containsExactly("LOADED true");
      assertThat(blockAt(world(), GOLD)).isEqualTo(IS_GOLD);
    }
  }

  @Test
  void aChunkUnloadsOnlyWithItsLastTicket() {
    ResourceHandle first = world().addTicket(GOLD.chunk(), load -> log.add("first"));
    ResourceHandle second = world().addTicket(GOLD.chunk(), load -> log.add("second"));
    harness().tickUntil(() -> log.size() == 2);
    first.close();
    first.close();
    tick(UNLOAD_WAIT_TICKS);
    assertThat(blockAt(world(), GOLD)).isEqualTo(IS_GOLD);
    second.close();
    awaitBlock(world(), GOLD, Optional.empty());
  }

  @Test
  void aTicketThatIsClosedBeforeItsLoadIsNeverAnsweredAndHoldsNothing() {
    world().addTicket(GOLD.chunk(), load -> log.add("answered")).close();
    tick(UNLOAD_WAIT_TICKS);
    awaitBlock(world(), GOLD, Optional.empty());
    assertThat(log).isEmpty();
  }

  @Test
  void absentAndDamagedChunksAreToldApartAndHaveNoBlocks() {
    CompletableFuture<World.LoadResult> absent = new CompletableFuture<>();
    CompletableFuture<World.LoadResult> damaged = new CompletableFuture<>();
    try (ResourceHandle one = world().addTicket(ABSENT, absent::complete);
        ResourceHandle other = world().addTicket(DAMAGED, damaged::complete)) {
      assertThat(await(absent)).isEqualTo(World.LoadResult.ABSENT);
      assertThat(await(damaged)).isEqualTo(World.LoadResult.FAILED);
      assertThat(blockAt(world(), standingAt(ABSENT.minBlockX(), ABSENT.minBlockZ()).block()))
          .isEmpty();
    }
  }

  @Test
  void structuresAreFoundWithinTheRadiusOnly() {
    assertThat(await(world().structuresNear(standingAt(0, 0).chunk(), 40))).containsExactly(RUIN);
    assertThat(await(world().structuresNear(standingAt(0, 0).chunk(), 39))).isEmpty();
  }

  @Test
  void aPlayerJoinsOnceAndQuitsOnce() {
    List<PlayerEvent> events = listenFor(PlayerEvent.class);
    Player ada = harness().join("Ada");
    assertThat(harness().players().find(ada.id())).containsSame(ada);
    assertThat(harness().players().named("aDA")).containsSame(ada);
    harness().quit(ada);
    harness().tickUntil(() -> !ada.isOnline());
    tick(5);
    assertThat(events)
        .containsExactly(new PlayerEvent.Joined(ada, true), new PlayerEvent.Quit(ada));
    assertThat(harness().players().online()).isEmpty();
  }

  @Test
  void workForAPlayerWhoHasLeftIsToldSo() {
    Player ada = harness().join("Ada");
    harness().quit(ada);
    harness().tickUntil(() -> !ada.isOnline());
    harness().scheduler().forPlayer(ada, () -> log.add("ran"), () -> log.add("gone"));
    tick(2);
    assertThat(log).containsExactly("gone");
  }

  @Test
  void aTeleportLoadsItsDestinationAndThePlayerHoldsItUntilTheyLeave() {
    Player ada = harness().join("Ada");
    Location far = standingAt(GOLD.x(), GOLD.z()).facing(90, 10);
    assertThat(teleport(ada, far)).isEqualTo(Player.MoveResult.MOVED);
    assertThat(callOnThreadOf(ada, ada::location)).isEqualTo(far);
    tick(UNLOAD_WAIT_TICKS);
    assertThat(blockAt(world(), GOLD)).isEqualTo(IS_GOLD);
    harness().quit(ada);
    awaitBlock(world(), GOLD, Optional.empty());
  }

  @Test
  void aTeleportToNowhereLeavesThePlayerWhereTheyWere() {
    Player ada = harness().join("Ada");
    Location start = callOnThreadOf(ada, ada::location);
    for (Location nowhere :
        List.of(
            new Location("no_such_world", 0, 64, 0, 0, 0),
            standingAt(ABSENT.minBlockX(), ABSENT.minBlockZ()),
            standingAt(DAMAGED.minBlockX(), DAMAGED.minBlockZ()))) {
      assertThat(teleport(ada, nowhere)).isEqualTo(Player.MoveResult.STAYED);
    }
    assertThat(callOnThreadOf(ada, ada::location).block()).isEqualTo(start.block());
  }

  @Test
  void aTeleportEndsOnceWhenThePlayerQuitsDuringIt() {
    Player ada = harness().join("Ada");
    runOnThreadOf(
        ada, () -> ada.teleport(standingAt(GOLD.x(), GOLD.z()), move -> log.add("ended")));
    harness().quit(ada);
    harness().tickUntil(() -> !log.isEmpty());
    awaitBlock(world(), GOLD, Optional.empty());
    assertThat(log).containsExactly("ended");
  }

  @Test
  void aMenuTakesOneChoiceAndIgnoresEveryOtherClick() {
    Player ada = harness().join("Ada");
    openMenu(ada);
    harness().click(ada, 0);
    harness().click(ada, 4);
    harness().click(ada, 4);
    tick(5);
    assertThat(log).containsExactly("chosen");
  }

  @Test
  void onlyThePlayerShuttingAMenuCountsAsDismissingIt() {
    Player ada = harness().join("Ada");
    runOnThreadOf(ada, openMenu(ada)::close);
    harness().click(ada, 4);
    tick(5);
    assertThat(log).isEmpty();
    openMenu(ada);
    harness().dismiss(ada);
    tick(5);
    assertThat(log).containsExactly("dismissed");
  }

  private ResourceHandle openMenu(Player player) {
    Menu.Button button = new Menu.Button(Item.of("emerald"), () -> log.add("chosen"));
    Menu menu = new Menu(Message.literal("Pick"), 1, Map.of(4, button), () -> log.add("dismissed"));
    return callOnThreadOf(player, () -> player.openMenu(menu));
  }
}
