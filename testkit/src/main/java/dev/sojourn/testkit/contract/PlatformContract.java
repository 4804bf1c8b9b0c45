package dev.sojourn.testkit.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The tests that every platform must pass: scheduling, tickets, players and menus. */
public abstract class PlatformContract extends Contract {
  private static final Optional<String> IS_GOLD = Optional.of("minecraft:gold_block");

  /** Longer than any platform keeps a chunk that nothing holds. */
  static final int A_WHILE = 200;

  private final List<String> log = new CopyOnWriteArrayList<>();

  @Test
  void workRunsInOrderByTheEndOfTheNextTickAndNeverInline() {
    rig().scheduler().global().execute(() -> log.add("first"));
    rig().scheduler().global().execute(() -> log.add("second"));
    assertThat(log).isEmpty();
    rig().tick();
    assertThat(log).containsExactly("first", "second");
  }

  @Test
  void aTimerRepeatsUntilItIsClosed() {
    Handle timer = rig().scheduler().every(5, () -> log.add("ran"));
    tick(22);
    timer.close();
    timer.close();
    tick(20);
    assertThat(log).hasSize(4);
  }

  @Test
  void aPlacesOwnerOwnsItAndAnOffThreadWorkerDoesNot() {
    var scheduler = rig().scheduler();
    String world = world().id();
    var atPlace =
        CompletableFuture.supplyAsync(
            () -> scheduler.owns(world, GOLD.chunk()), scheduler.at(world, GOLD.chunk()));
    var offThread =
        CompletableFuture.supplyAsync(
            () -> scheduler.owns(world, GOLD.chunk()), scheduler.offThread());
    assertThat(await(atPlace)).isTrue();
    assertThat(await(offThread)).isFalse();
  }

  @Test
  void aTicketLoadsItsChunkAndAnswersOnceOnItsOwner() {
    assertThat(blockAt(world(), GOLD)).isEmpty();
    try (Handle ticket =
        world()
            .hold(
                GOLD.chunk(),
                load -> log.add(load + " " + rig().scheduler().owns(world().id(), GOLD.chunk())))) {
      assertThat(log).isEmpty();
      rig().tickUntil(() -> !log.isEmpty());
      tick(A_WHILE);
      assertThat(log).containsExactly("LOADED true");
      assertThat(blockAt(world(), GOLD)).isEqualTo(IS_GOLD);
    }
  }

  @Test
  void aChunkUnloadsOnlyWithItsLastTicket() {
    Handle first = world().hold(GOLD.chunk(), load -> log.add("first"));
    Handle second = world().hold(GOLD.chunk(), load -> log.add("second"));
    rig().tickUntil(() -> log.size() == 2);
    first.close();
    first.close();
    tick(A_WHILE);
    assertThat(blockAt(world(), GOLD)).isEqualTo(IS_GOLD);
    second.close();
    awaitBlock(world(), GOLD, Optional.empty());
  }

  @Test
  void aTicketThatIsClosedBeforeItsLoadIsNeverAnsweredAndHoldsNothing() {
    world().hold(GOLD.chunk(), load -> log.add("answered")).close();
    tick(A_WHILE);
    awaitBlock(world(), GOLD, Optional.empty());
    assertThat(log).isEmpty();
  }

  @Test
  void absentAndDamagedChunksAreToldApartAndHaveNoBlocks() {
    CompletableFuture<World.Load> absent = new CompletableFuture<>();
    CompletableFuture<World.Load> damaged = new CompletableFuture<>();
    try (Handle one = world().hold(ABSENT, absent::complete);
        Handle other = world().hold(DAMAGED, damaged::complete)) {
      assertThat(await(absent)).isEqualTo(World.Load.ABSENT);
      assertThat(await(damaged)).isEqualTo(World.Load.FAILED);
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
    Player ada = rig().join("Ada");
    assertThat(rig().players().find(ada.id())).containsSame(ada);
    assertThat(rig().players().named("aDA")).containsSame(ada);
    rig().quit(ada);
    rig().tickUntil(() -> !ada.isOnline());
    tick(5);
    assertThat(events)
        .containsExactly(new PlayerEvent.Joined(ada, true), new PlayerEvent.Quit(ada));
    assertThat(rig().players().online()).isEmpty();
  }

  @Test
  void workForAPlayerWhoHasLeftIsToldSo() {
    Player ada = rig().join("Ada");
    rig().quit(ada);
    rig().tickUntil(() -> !ada.isOnline());
    rig().scheduler().forPlayer(ada, () -> log.add("ran"), () -> log.add("gone"));
    tick(2);
    assertThat(log).containsExactly("gone");
  }

  @Test
  void aTeleportLoadsItsDestinationAndThePlayerHoldsItUntilTheyLeave() {
    Player ada = rig().join("Ada");
    Location far = standingAt(GOLD.x(), GOLD.z()).facing(90, 10);
    assertThat(teleport(ada, far)).isEqualTo(Player.Move.MOVED);
    assertThat(as(ada, ada::location)).isEqualTo(far);
    tick(A_WHILE);
    assertThat(blockAt(world(), GOLD)).isEqualTo(IS_GOLD);
    rig().quit(ada);
    awaitBlock(world(), GOLD, Optional.empty());
  }

  @Test
  void aTeleportToNowhereLeavesThePlayerWhereTheyWere() {
    Player ada = rig().join("Ada");
    Location start = as(ada, ada::location);
    for (Location nowhere :
        List.of(
            new Location("no_such_world", 0, 64, 0, 0, 0),
            standingAt(ABSENT.minBlockX(), ABSENT.minBlockZ()),
            standingAt(DAMAGED.minBlockX(), DAMAGED.minBlockZ()))) {
      assertThat(teleport(ada, nowhere)).isEqualTo(Player.Move.STAYED);
    }
    assertThat(as(ada, ada::location).block()).isEqualTo(start.block());
  }

  @Test
  void aTeleportEndsOnceWhenThePlayerQuitsDuringIt() {
    Player ada = rig().join("Ada");
    act(ada, () -> ada.teleport(standingAt(GOLD.x(), GOLD.z()), move -> log.add("ended")));
    rig().quit(ada);
    rig().tickUntil(() -> !log.isEmpty());
    awaitBlock(world(), GOLD, Optional.empty());
    assertThat(log).containsExactly("ended");
  }

  @Test
  void aMenuTakesOneChoiceAndIgnoresEveryOtherClick() {
    Player ada = rig().join("Ada");
    openMenu(ada);
    rig().click(ada, 0);
    rig().click(ada, 4);
    rig().click(ada, 4);
    tick(5);
    assertThat(log).containsExactly("chosen");
  }

  @Test
  void onlyThePlayerShuttingAMenuCountsAsDismissingIt() {
    Player ada = rig().join("Ada");
    act(ada, openMenu(ada)::close);
    rig().click(ada, 4);
    tick(5);
    assertThat(log).isEmpty();
    openMenu(ada);
    rig().dismiss(ada);
    tick(5);
    assertThat(log).containsExactly("dismissed");
  }

  private Handle openMenu(Player player) {
    Menus.Button button = new Menus.Button(Item.of("emerald"), () -> log.add("chosen"));
    Menus.Menu menu =
        new Menus.Menu(Message.literal("Pick"), 1, Map.of(4, button), () -> log.add("dismissed"));
    return as(player, () -> rig().menus().open(player, menu));
  }
}
