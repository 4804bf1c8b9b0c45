package dev.sojourn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.Conduit;
import dev.sojourn.testkit.simulation.Simulation.Script;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** Checks that the simulation catches bugs that are planted on purpose. */
class PlantedBugsTest {
  /** The most to try. A search ends at the first seed that catches its bug. */
  private static final int SEEDS = 200;

  private static final Bug LASTING_TIMERS =
      new Bug() {
        @Override
        public Scheduler scheduler(Scheduler sound) {
          return altered(Scheduler.class, sound, "every", PlantedBugsTest::neverReleased);
        }
      };

  record Planted(String name, Rule caughtBy, Bug bug) {
    @Override
    public String toString() {
      return name;
    }
  }

  static Stream<Planted> bugs() {
    return Stream.of(
        new Planted(
            "a store that answers before it has written",
            Rule.TOLD_IS_DURABLE,
            inTheStore(sound ->
                writes -> CompletableFuture.completedFuture(sound.commit(writes).getNow(null)))),
        new Planted(
            "a store that writes a player's body in a transaction of its own",
            Rule.CONSERVED,
            inTheStore(sound ->
                writes ->
                    CompletableFuture.allOf(
                        sound.commit(only(writes, write -> !write.key().kind().equals("body"))),
                        sound.commit(only(writes, write -> write.key().kind().equals("body")))))),
        new Planted(
            "a store that never deletes a locker",
            Rule.CONSERVED,
            losing(write ->
                write instanceof Write.Delete && write.key().kind().equals("dungeon_locker"))),
        new Planted(
            "a store that never empties a parcel",
            Rule.CONSERVED,
            losing(write -> write instanceof Write.Put && write.key().kind().equals("reward"))),
        new Planted(
            "a store that keeps no cooldowns",
            Rule.FAIR,
            losing(write -> write.key().kind().equals("cooldown"))),
        new Planted(
            "a kit that is never taken back",
            Rule.NOT_STRANDED,
            new Bug() {
              @Override
              public Luggage luggage(Luggage sound) {
                return altered(Luggage.class, sound, "reclaim", call -> false);
              }
            }),
        new Planted(
            "a teleport that does not ask what a player is doing",
            Rule.ONE_ACTIVITY,
            new Bug() {
              @Override
              public Activities activities(Activities sound) {
                return new Activities();
              }
            }),
        new Planted("scenery that is never taken down", Rule.NO_LEAK, neverUndoing("change")),
        new Planted("a timer that outlives a reload", Rule.NO_LEAK, LASTING_TIMERS),
        new Planted(
            "a port that throws, where the core logs it and goes on",
            Rule.NO_EXCEPTION,
            new Bug() {
              @Override
              public Mobs mobs(Mobs sound) {
                return altered(
                    Mobs.class,
                    sound,
                    "spawn",
                    call -> {
                      throw new IllegalStateException("A planted bug");
                    });
              }
            }));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void aPlantedBugIsCaughtWithTheWayToReplayIt(Planted planted) {
    assertThatThrownBy(
            () -> longGames().forEach(seed -> new Simulation(Script.of(seed), planted.bug()).run()))
        .hasMessageContaining("breaks " + planted.caughtBy())
        .hasMessageMatching("(?s)Seed (\\d+) .*Replay it with: scripts/simulate \\1\\R +\\d+ .+");
  }

  @Test
  void aLeakIsCaughtWhilePlayGoesOn() {
    assertThat(firstFailureInPlay(neverUndoing("raise"))).contains("Nothing needs the scenery");
    assertThat(firstFailureInPlay(LASTING_TIMERS)).contains("Nothing needs the extra timers");
  }

  @Test
  void theSeedOfAFailureFailsAgainInTheSameWay() {
    Bug bug = losing(write -> write.key().kind().equals("coins"));
    Simulation first = new Simulation(Script.of(1), bug);
    Simulation second = new Simulation(Script.of(1), bug);

    Throwable failure = catchThrowable(first::run);

    assertThat(failure).hasMessageStartingWith("Seed 1 breaks CONSERVED");
    assertThatThrownBy(second::run).hasMessage(failure.getMessage());
    assertThat(second.trace.all()).isEqualTo(first.trace.all());
  }

  private static LongStream longGames() {
    return LongStream.rangeClosed(Simulation.QUICK_SEEDS + 1, Simulation.QUICK_SEEDS + SEEDS);
  }

  private static String firstFailureInPlay(Bug bug) {
    for (long seed : longGames().toArray()) {
      Simulation simulation = new Simulation(Script.of(seed), bug);
      Throwable failure = catchThrowable(simulation::run);
      if (simulation.trace.all().stream().noneMatch(line -> line.endsWith("CLOSING"))) {
        return failure.getMessage();
      }
    }
    return "none";
  }

  private static Bug neverUndoing(String method) {
    return new Bug() {
      @Override
      public Scenery scenery(Scenery sound) {
        return altered(Scenery.class, sound, method, PlantedBugsTest::neverReleased);
      }
    };
  }

  private static Bug inTheStore(UnaryOperator<Conduit> spoil) {
    return new Bug() {
      @Override
      public Conduit store(Conduit sound) {
        return spoil.apply(sound);
      }
    };
  }

  private static Bug losing(Predicate<Write> lost) {
    return inTheStore(sound -> writes -> sound.commit(only(writes, lost.negate())));
  }

  private static List<Write> only(List<Write> writes, Predicate<Write> wanted) {
    return writes.stream().filter(wanted).toList();
  }

  private static Object neverReleased(Supplier<Object> call) {
    Objects.requireNonNull(call.get());
    return (Handle) () -> {};
  }

  /** A port with one method replaced. The replacement is given the call as it would have been. */
  private static <T> T altered(
      Class<T> port, T sound, String name, Function<Supplier<Object>, Object> replacement) {
    return port.cast(
        Proxy.newProxyInstance(
            port.getClassLoader(),
            new Class<?>[] {port},
            (proxy, method, arguments) -> {
              Supplier<Object> call =
                  () ->
                      ReflectionSupport.invokeMethod(
                          method, sound, Objects.requireNonNullElse(arguments, new Object[0]));
              return method.getName().equals(name) ? replacement.apply(call) : call.get();
            }));
  }
}
