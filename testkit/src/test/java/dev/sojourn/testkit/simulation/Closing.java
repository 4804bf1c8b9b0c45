package dev.sojourn.testkit.simulation;

import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.testkit.sim.Screen;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimProps;
import dev.sojourn.testkit.sim.SimWorld;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The checks at the end of a simulation, after the faults have stopped. Every player can get out
 * with all their belongings, and once they have left the server holds no more resources than one
 * that has just started.
 */
final class Closing {
  /**
   * What an idle server holds. It is not nothing: teleport keeps spots ready, and gateways remain.
   */
  private record Holdings(int timers, int tickets, int scenery, int mobs, List<String> props) {}

  private final Simulation simulation;
  private final Life life;
  private final Records records;
  private final List<Actor> actors;

  Closing(Simulation simulation) {
    this.simulation = simulation;
    life = simulation.life();
    records = simulation.records;
    actors = simulation.actors();
  }

  void check() {
    simulation.trace.log(() -> "CLOSING");
    new Operator(life, simulation.trace).type("rtp scan cancel");
    simulation.await(Rule.NOT_STRANDED, "all can log in", () -> all(Actor::isOnline, Actor::logIn));
    simulation.await(Rule.NOT_STRANDED, "all can get out", () -> all(this::isFree, this::leave));
    simulation.await(
        Rule.CONSERVED, "all get what is theirs", () -> all(this::hasAll, this::collect));
    simulation.await(
        Rule.NO_LEAK,
        "screens are clear",
        () -> life.players().stream().allMatch(Closing::hasAClearScreen));
    for (SimPlayer player : life.players()) {
      require(
          Rule.CONSERVED,
          player.name() + "'s coins",
          life.server.coins.balance(player),
          records.sum(player.name(), "coins"));
    }
    checkSlots();
    life.players().forEach(SimPlayer::quit);
    for (String name : Cast.NAMES) {
      Accounts.Login login = life.platform.await(life.server.accounts.open(Cast.idOf(name)));
      require(Rule.NO_LEAK, name + "'s login", login.getClass(), Accounts.Login.Opened.class);
    }
    Holdings used = atRest();
    simulation.crash();
    require(Rule.NO_LEAK, "What the server holds", used, atRest());
  }

  /**
   * Starts the maximum number of runs at once, and checks that they get the first slots that no
   * entrance has reserved.
   */
  private void checkSlots() {
    Set<Integer> kept =
        records.all("server", "dungeon_slot").stream()
            .map(slot -> slot.at("/slot/number").asInt())
            .collect(Collectors.toSet());
    List<Actor> three = actors.subList(0, 3);
    for (Actor actor : three) {
      actor.type("party leave");
      actor.findCoins(20);
      actor.walk(Content.GATEWAYS.get(Content.ARENA).plus(0, 0, -2));
    }
    simulation.tick();
    three.forEach(actor -> actor.walk(Content.GATEWAYS.get(Content.ARENA)));
    simulation.await(
        Rule.NOT_STRANDED, "new runs can start", () -> records.runs().size() == three.size());
    require(
        Rule.NO_LEAK,
        "The slots of new runs",
        records.runs().stream().map(run -> run.at("/plot/slot/number").asInt()).sorted().toList(),
        IntStream.iterate(0, slot -> slot + 1)
            .filter(slot -> !kept.contains(slot))
            .limit(three.size())
            .boxed()
            .toList());
    simulation.await(Rule.NOT_STRANDED, "all can get out", () -> all(this::isFree, this::leave));
  }

  /** Whether all bots are done. Every few ticks, it calls {@code urge} on those that are not. */
  private boolean all(Predicate<Actor> done, Consumer<Actor> urge) {
    List<Actor> behind = actors.stream().filter(done.negate()).toList();
    if (simulation.trace.now() % 4 == 0) {
      behind.forEach(urge);
    }
    return behind.isEmpty();
  }

  private boolean isFree(Actor actor) {
    SimPlayer player = actor.player();
    return player.isAlive()
        && player.location().equals(life.platform.spawn())
        && life.server.activities.of(player.id()).isEmpty()
        && records.runOf(player.name()).isEmpty()
        && !records.isAtASite(player.name());
  }

  private void leave(Actor actor) {
    if (!actor.player().isAlive()) {
      actor.player().respawn();
    }
    if (life.server.activities.of(actor.player().id()).isPresent()) {
      actor.type("dungeon leave");
      actor.type("site retreat");
    } else if (!actor.player().location().world().equals(Scenery.VOID_WORLD)) {
      actor.walk(life.platform.spawn());
    }
  }

  private boolean hasAll(Actor actor) {
    SimPlayer player = actor.player();
    return records.waiting(player.name()).equals(Goods.NONE)
        && records.all(player.name(), "dungeon_locker").isEmpty()
        && player.pockets().count(item -> item.tag(Luggage.LENT).isPresent()) == 0;
  }

  private void collect(Actor actor) {
    actor.discard(item -> item.tag(Luggage.LENT).isEmpty());
    actor.type("rewards");
  }

  static boolean hasAClearScreen(SimPlayer player) {
    Screen screen = player.audience();
    return screen.bossBars().isEmpty() && screen.sidebar().isEmpty();
  }

  /** What the server holds once nothing has changed for longer than the verifier timeout. */
  private Holdings atRest() {
    Holdings last = holdings();
    for (int still = 0; still < 45; still++) {
      simulation.tick();
      Holdings now = holdings();
      still = now.equals(last) ? still : 0;
      last = now;
    }
    return last;
  }

  private Holdings holdings() {
    Life now = simulation.life();
    return new Holdings(
        now.platform.scheduler().timers(),
        now.worlds().stream().mapToInt(SimWorld::tickets).sum(),
        now.worlds().stream().mapToInt(SimWorld::scenery).sum(),
        now.platform.mobs().all().size(),
        now.platform.props().all().stream().map(SimProps.Prop::what).sorted().toList());
  }

  private static void require(Rule rule, String what, Object actual, Object expected) {
    if (!actual.equals(expected)) {
      throw new Trace.Violation(rule, what + ": " + actual + ", and not " + expected);
    }
  }
}
