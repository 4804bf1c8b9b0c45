package dev.sojourn.testkit.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.stage.Followers;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The tests of the gameplay ports, in addition to those that every platform must pass. */
public abstract class StageContract extends PlatformContract {
  private static final BlockPos PLINTH = new BlockPos(3000, 95, -3000);

  @Override
  protected abstract StageRig rig();

  @Test
  void itemsKeepTheirTagsAndCanBeCountedAndTaken() {
    Player ada = rig().join("Ada");
    Item token = Item.of("paper").tagged("kind", "token");
    act(ada, () -> rig().inventories().give(ada, token.named(Message.literal("Token")).times(70)));
    act(ada, () -> rig().inventories().give(ada, Item.of("paper")));
    assertThat(as(ada, () -> rig().inventories().mainHand(ada))).contains(token.times(64));
    assertThat(as(ada, () -> rig().inventories().offHand(ada))).isEmpty();
    assertThat(as(ada, () -> rig().inventories().take(ada, StageContract::isToken, 65)))
        .isEqualTo(65);
    assertThat(as(ada, () -> rig().inventories().count(ada, StageContract::isToken))).isEqualTo(5);
    assertThat(as(ada, () -> rig().inventories().take(ada, item -> true, 99))).isEqualTo(6);
  }

  @Test
  void aGiftIsHeardAndNewLoreChangesOnlyHowItLooks() {
    Player ada = rig().join("Ada");
    List<StageEvent.Received> received = listenFor(StageEvent.Received.class);
    Item token = Item.of("paper").tagged("kind", "token").times(2);
    act(ada, () -> rig().inventories().give(ada, token));
    Function<List<Message>, String> looksWith =
        lore ->
            as(
                ada,
                () -> {
                  rig()
                      .inventories()
                      .rewriteLore(ada, item -> Optional.of(lore).filter(any -> isToken(item)));
                  return rig().bodies().capture(ada).orElseThrow().state();
                });
    assertThat(looksWith.apply(List.of(Message.literal("Old"))))
        .isNotEqualTo(looksWith.apply(List.of(Message.literal("New"))));
    assertThat(as(ada, () -> rig().inventories().mainHand(ada))).contains(token);
    assertThat(received).containsExactly(new StageEvent.Received(ada, token));
  }

  @Test
  void belongingsComeBackFromABagAsTheyWereAndNoKitWithThem() {
    Player ada = rig().join("Ada");
    Luggage luggage = rig().luggage();
    Supplier<String> state = () -> rig().bodies().capture(ada).orElseThrow().state();
    act(
        ada,
        () -> rig().inventories().give(ada, Item.of("paper").tagged("note", "mine").times(70)));
    act(
        ada,
        () -> {
          String before = state.get();
          String bag =
              luggage.exchange(ada, List.of(Item.of("iron_helmet"), Item.of("bread").times(3)));
          assertThat(rig().inventories().count(ada, item -> true)).isEqualTo(4);
          assertThat(rig().inventories().count(ada, item -> item.tag(Luggage.LENT).isPresent()))
              .isEqualTo(4);
          String equipped = state.get();
          String stash = luggage.takeAll(ada);
          assertThat(rig().inventories().count(ada, item -> true)).isZero();
          luggage.unpack(ada, stash);
          assertThat(state.get()).isEqualTo(equipped);
          assertThat(List.of(luggage.reclaim(ada), luggage.reclaim(ada)))
              .containsExactly(true, false);
          assertThat(luggage.unpack(ada, "torn")).isInstanceOf(Luggage.Unpacked.Unreadable.class);
          assertThat(luggage.unpack(ada, bag)).isEqualTo(new Luggage.Unpacked.All());
          assertThat(state.get()).isEqualTo(before);
        });
  }

  @Test
  void whatWasGainedGivesWayToBelongingsAndWaitsForRoom() {
    Player ada = rig().join("Ada");
    Luggage luggage = rig().luggage();
    act(
        ada,
        () -> {
          rig().inventories().give(ada, Item.of("stone").times(36 * 64));
          String bag = luggage.exchange(ada, List.of());
          rig().inventories().give(ada, Item.of("diamond").times(5));
          Luggage.Unpacked.Some some = (Luggage.Unpacked.Some) luggage.unpack(ada, bag);
          assertThat(luggage.unpack(ada, some.rest())).isEqualTo(some);
          assertThat(rig().inventories().take(ada, item -> true, 9999)).isEqualTo(36 * 64);
          assertThat(luggage.unpack(ada, some.rest())).isEqualTo(new Luggage.Unpacked.All());
          assertThat(rig().inventories().mainHand(ada)).contains(Item.of("diamond").times(5));
        });
  }

  @Test
  void whatDoesNotFitIsHandedBack() {
    Player ada = rig().join("Ada");
    assertThat(as(ada, () -> rig().inventories().give(ada, Item.of("stone").times(36 * 64 + 7))))
        .isEqualTo(7);
  }

  @Test
  void aCapturedBodyChangesOnlyWithThePlayer() {
    Player ada = rig().join("Ada");
    Supplier<Body> capture = () -> rig().bodies().capture(ada).orElseThrow();
    List<Body> bodies =
        as(
            ada,
            () -> {
              Body before = capture.get();
              Body again = capture.get();
              rig().inventories().give(ada, Item.of("stone"));
              return List.of(before, again, capture.get());
            });
    assertThat(bodies.get(0)).isEqualTo(bodies.get(1)).isNotEqualTo(bodies.get(2));
    assertThat(bodies.get(0).location().block()).isEqualTo(standingAt(0, 0).block());
  }

  @Test
  void damageIsHeardAndProtectionStopsIt() {
    Player ada = rig().join("Ada");
    List<PlayerEvent.Hurt> hurts = listenFor(PlayerEvent.Hurt.class);
    assertThat(healthAfter(ada, () -> rig().vitals().damage(ada, 6))).isEqualTo(14);
    assertThat(healthAfter(ada, () -> rig().vitals().heal(ada, 99))).isEqualTo(20);
    act(ada, () -> ada.protect(Duration.ofMinutes(1)));
    tick(40);
    assertThat(healthAfter(ada, () -> rig().vitals().damage(ada, 6))).isEqualTo(20);
    assertThat(hurts).containsExactly(new PlayerEvent.Hurt(ada, 6));
  }

  @Test
  void effectsAreReadWithTheirTimeLeftAndCanBeRemoved() {
    Player ada = rig().join("Ada");
    act(ada, () -> rig().vitals().affect(ada, "speed", 2, 1000));
    act(ada, () -> rig().vitals().affect(ada, "luck", 1, 1000));
    tick(40);
    act(ada, () -> rig().vitals().removeEffect(ada, "minecraft:luck"));
    assertThat(as(ada, () -> rig().vitals().effects(ada)))
        .containsOnlyKeys("minecraft:speed")
        .allSatisfy((id, speed) -> {
          assertThat(speed.level()).isEqualTo(2);
          assertThat(speed.ticks()).isBetween(900, 960);
        });
  }

  @Test
  void theDeadStayPutUntilTheyRespawnWhereAListenerSays() {
    Player ada = rig().join("Ada");
    List<PlayerEvent.Died> deaths = listenFor(PlayerEvent.Died.class);
    List<PlayerEvent.Respawned> returns = listenFor(PlayerEvent.Respawned.class);
    Location plinth = Location.standingIn(Scenery.VOID_WORLD, PLINTH.above());
    rig().events().on(PlayerEvent.Respawning.class, respawning -> respawning.redirect(plinth));
    raisePlinth();
    act(ada, () -> rig().vitals().damage(ada, 1000));
    assertThat(as(ada, ada::isAlive)).isFalse();
    assertThat(teleport(ada, standingAt(5, 5))).isEqualTo(Player.Move.STAYED);
    rig().respawn(ada);
    rig().tickUntil(() -> !returns.isEmpty());
    assertThat(deaths).hasSize(1);
    assertThat(as(ada, ada::isAlive)).isTrue();
    assertThat(as(ada, ada::location).distanceTo(plinth)).isLessThan(0.1);
  }

  @Test
  void aKillIsHeardWithItsKillerAndARemovalIsNoDeath() {
    Player ada = rig().join("Ada");
    List<StageEvent.MobDied> deaths = listenFor(StageEvent.MobDied.class);
    Mob slain = spawn("zombie", standingAt(9, 9)).orElseThrow();
    Mob removed = spawn("zombie", standingAt(9, 7)).orElseThrow();
    act(ada, removed::close);
    act(ada, () -> rig().kill(slain, ada));
    tick(40);
    assertThat(deaths).containsExactly(new StageEvent.MobDied(slain, Optional.of(ada)));
    assertThat(List.of(slain, removed)).noneMatch(Mob::isPresent);
  }

  @Test
  void aMobNeedsAKnownTypeAndALoadedChunkAndIsLostWithIt() {
    List<StageEvent.MobDied> deaths = listenFor(StageEvent.MobDied.class);
    Location far = standingAt(GOLD.x() - 8, GOLD.z() + 8);
    assertThat(spawn("zombie", far)).isEmpty();
    Handle ticket = load(world(), GOLD);
    assertThat(spawn("mod:no_such_mob", far)).isEmpty();
    Mob mob = spawn("zombie", far).orElseThrow();
    ticket.close();
    rig().tickUntil(() -> !mob.isPresent());
    assertThat(deaths).isEmpty();
  }

  @Test
  void aPassingChangeOutlastsItsChunkAndLeavesNoTrace() {
    Handle older = change("sculk");
    Handle ticket = load(world(), GOLD);
    assertThat(blockAt(world(), GOLD)).contains("minecraft:sculk");
    Handle newer = change("mud");
    assertThat(blockAt(world(), GOLD)).contains("minecraft:mud");
    ticket.close();
    awaitBlock(world(), GOLD, Optional.empty());
    try (Handle again = load(world(), GOLD)) {
      release(older);
      assertThat(blockAt(world(), GOLD)).contains("minecraft:mud");
      release(newer);
      assertThat(blockAt(world(), GOLD)).contains("minecraft:gold_block");
    }
  }

  @Test
  void aBuildingRisesAndFallsEvenInAChunkThatIsLoaded() {
    World nothing = rig().worlds().find(Scenery.VOID_WORLD).orElseThrow();
    try (Handle early = load(nothing, PLINTH)) {
      assertThat(blockAt(nothing, PLINTH)).contains("minecraft:air");
      Handle building = raisePlinth();
      load(nothing, PLINTH).close();
      assertThat(blockAt(nothing, PLINTH)).contains("minecraft:obsidian");
      release(building);
      awaitBlock(nothing, PLINTH, Optional.of("minecraft:air"));
    }
  }

  @Test
  void aPlayerWhoChangesWorldStopsWatchingTheOldOne() {
    List<StageEvent.Watched> watched = listenFor(StageEvent.Watched.class);
    List<StageEvent.Unwatched> unwatched = listenFor(StageEvent.Unwatched.class);
    Player ada = rig().join("Ada");
    Location spawn = standingAt(0, 0);
    Location plinth = Location.standingIn(Scenery.VOID_WORLD, PLINTH.above());
    rig()
        .tickUntil(
            () -> watched.contains(new StageEvent.Watched(ada, spawn.world(), spawn.chunk())));
    raisePlinth();
    assertThat(teleport(ada, plinth)).isEqualTo(Player.Move.MOVED);
    assertThat(as(ada, ada::location).distanceTo(plinth)).isLessThan(0.1);
    rig()
        .tickUntil(
            () -> watched.contains(new StageEvent.Watched(ada, plinth.world(), plinth.chunk())));
    assertThat(unwatched).contains(new StageEvent.Unwatched(ada, spawn.world(), spawn.chunk()));
  }

  @Test
  void mobsAreFoundByDistanceAndHurtInAPlayersName() {
    Player ada = rig().join("Ada");
    List<StageEvent.MobHurt> blows = listenFor(StageEvent.MobHurt.class);
    List<StageEvent.MobDied> deaths = listenFor(StageEvent.MobDied.class);
    Mob far = spawn("zombie", standingAt(12, 0)).orElseThrow();
    Mob near = spawn("zombie", standingAt(6, 0)).orElseThrow();

    assertThat(onTick(() -> rig().mobs().within(standingAt(0, 0), 20))).containsExactly(near, far);
    assertThat(onTick(() -> rig().mobs().within(standingAt(0, 0), 9))).containsExactly(near);

    act(ada, () -> near.hurt(ada, 5));
    act(ada, () -> near.hurt(ada, 2));
    assertThat(onTick(near::health)).isEqualTo(13);
    act(ada, () -> near.hurt(ada, 99));
    act(ada, () -> near.hurt(ada, 99));

    assertThat(blows).map(StageEvent.MobHurt::amount).containsExactly(5.0, 2.0, 13.0);
    assertThat(deaths).containsExactly(new StageEvent.MobDied(near, Optional.of(ada)));
    assertThat(onTick(() -> rig().mobs().within(standingAt(0, 0), 20))).containsExactly(far);
  }

  @Test
  void aSidebarShowsItsLatestLinesToOnePlayerUntilItIsClosed() {
    Player ada = rig().join("Ada");
    Player bob = rig().join("Bob");
    Screens.Sidebar sidebar = as(ada, () -> rig().screens().sidebar(ada));
    Message line = Message.literal("Line");

    act(ada, () -> sidebar.show(Message.literal("Old"), Collections.nCopies(20, line)));
    assertThat(rig().sidebarOf(ada)).hasSize(1 + Screens.MOST_LINES).startsWith("Old");
    act(ada, () -> sidebar.show(Message.literal("New"), List.of(line, Message.literal("Last"))));
    assertThat(rig().sidebarOf(ada)).containsExactly("New", "Line", "Last");
    assertThat(rig().sidebarOf(bob)).isEmpty();

    release(sidebar);
    release(sidebar);
    act(ada, () -> sidebar.show(line, List.of(line)));
    assertThat(rig().sidebarOf(ada)).isEmpty();
  }

  @Test
  void aToastIsForOnePlayer() {
    Player ada = rig().join("Ada");
    Player bob = rig().join("Bob");

    act(ada, () -> rig().screens().toast(ada, Message.literal("Done"), "minecraft:diamond"));

    assertThat(rig().toastsOf(ada)).containsExactly("Done");
    assertThat(rig().toastsOf(bob)).isEmpty();
  }

  @Test
  void aFollowerWalksToItsLeaderAndIsNoMob() {
    Player ada = rig().join("Ada");
    Followers.Follower wolf = follow(ada, "wolf", standingAt(10, 10)).orElseThrow();

    rig().tickUntil(() -> wolf.location().distanceTo(standingAt(0, 0)) < 4);

    assertThat(onTick(() -> rig().mobs().within(standingAt(0, 0), 20))).isEmpty();
    release(wolf);
    release(wolf);
    assertThat(wolf.isPresent()).isFalse();
  }

  @Test
  void aFollowerNeedsAKnownTypeAndALoadedChunkAndIsLostWithIt() {
    Player ada = rig().join("Ada");
    Location far = standingAt(GOLD.x() - 8, GOLD.z() + 8);
    assertThat(follow(ada, "wolf", far)).isEmpty();
    Handle ticket = load(world(), GOLD);
    assertThat(follow(ada, "mod:no_such_pet", far)).isEmpty();
    Followers.Follower wolf = follow(ada, "wolf", far).orElseThrow();

    ticket.close();

    rig().tickUntil(() -> !wolf.isPresent());
  }

  private Optional<Followers.Follower> follow(Player leader, String type, Location at) {
    return onTick(() -> rig().followers().spawn(leader, type, Message.literal("Rex"), at));
  }

  private static boolean isToken(Item item) {
    return item.tag("kind").isPresent();
  }

  private <T> T onTick(Supplier<T> work) {
    return await(CompletableFuture.supplyAsync(work, rig().scheduler().global()));
  }

  private void release(Handle handle) {
    await(CompletableFuture.runAsync(handle::close, rig().scheduler().global()));
  }

  private double healthAfter(Player player, Runnable change) {
    return onTick(() -> {
      change.run();
      return rig().vitals().health(player);
    });
  }

  private Optional<Mob> spawn(String type, Location at) {
    return onTick(() -> rig().mobs().spawn(MobSpec.of(type), at));
  }

  private Handle change(String block) {
    return onTick(() -> rig().scenery().change(world().id(), GOLD, BlockState.of(block)));
  }

  private Handle raisePlinth() {
    BlockState obsidian = BlockState.of("obsidian");
    return onTick(() ->
        rig()
            .scenery()
            .raise(
                Scenery.VOID_WORLD,
                Box.spanning(PLINTH, PLINTH),
                chunk -> chunk.set(PLINTH.x(), PLINTH.y(), PLINTH.z(), obsidian, null)));
  }

  private Handle load(World world, BlockPos pos) {
    CompletableFuture<World.Load> load = new CompletableFuture<>();
    Handle ticket = world.hold(pos.chunk(), load::complete);
    assertThat(await(load)).isEqualTo(World.Load.LOADED);
    return ticket;
  }
}
