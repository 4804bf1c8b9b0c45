package dev.sojourn.formats.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.DurationRange;
import dev.sojourn.formats.document.Bind.From;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.Bind.NamespacedId;
import dev.sojourn.formats.document.Bind.Range;
import dev.sojourn.formats.document.Bind.Shorthand;
import dev.sojourn.formats.document.Bind.Size;
import dev.sojourn.formats.document.Bind.TypeKey;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecordBinderTest {
  private static final RecordBinder BINDER =
      RecordBinder.SNAKE_CASE
          .withIds("mob", Set.of("minecraft:zombie", "minecraft:husk"))
          .with(Integer.class, 10);

  enum Mode {
    COMMON,
    ROGUE_LIKE
  }

  record Batch(
      @Shorthand @Lookup("mob") String entity,
      @Clamp(min = 1, max = 64) @Default("1") int count,
      @DurationRange(max = "10m") @Default("1s") int delay) {}

  @TypeKey(orElse = "spawn")
  sealed interface Action {
    record Spawn(@Size(min = 1) List<Batch> mobs, @Default("[0, 1, 0]") BlockPos offset)
        implements Action {}

    @Name("sound")
    record PlaySound(@NamespacedId String sound) implements Action {}

    record EndRun() implements Action {}
  }

  record Players(
      @Range(min = 1, max = 100) @Default("1") int minPlayers,
      @Range(min = 1, max = 100) @Default("4") int maxPlayers)
      implements RecordBinder.Checked {
    @Override
    public void check(ConfigNode section, RecordBinder binder) {
      if (maxPlayers < minPlayers) {
        section.get("max_players").error(maxPlayers + " is less than min_players.");
      } else if (maxPlayers > binder.get(Integer.class)) {
        section.get("max_players").warn("The server has fewer slots.");
      }
    }
  }

  record Area(int width, int depth) implements RecordBinder.Resolvable<Long> {
    @Override
    public Long resolve(ConfigNode section, RecordBinder binder) {
      if (width < 0) {
        throw new IllegalArgumentException("An area cannot be negative.");
      }
      return (long) width * depth;
    }
  }

  record Arena(
      String name,
      @Default("[common]") Set<Mode> modes,
      boolean open,
      Optional<Duration> timeLimit,
      @Inline Players players,
      @From(Area.class) Optional<Long> area,
      @Range(min = 0, max = 1) Map<String, Double> chances,
      List<Action> actions) {}

  @Test
  void whatIsLeftOutTakesItsDefault() {
    assertThat(read("name: Pit").value())
        .isEqualTo(
            new Arena(
                "Pit",
                Set.of(Mode.COMMON),
                false,
                Optional.empty(),
                new Players(1, 4),
                Optional.empty(),
                Map.of(),
                List.of()));
  }

  @Test
  void looseSpellingsAndShortFormsReadAsTheUsualOnes() {
    ValueWithWarnings<Arena> arena =
        read(
            """
            Name: Pit
            modes: Rogue Like
            open: yes
            time-limit: 1h 30m
            MaxPlayers: "6"
            area: {width: 3, depth: 4}
            chances: {rain: .5}
            actions:
              - mobs: Zombie
              - {type: SOUND, sound: Block.Bell.Use}
              - type: minecraft:end_run
            """);

    assertThat(arena.warnings()).isEmpty();
    assertThat(arena.value())
        .isEqualTo(
            new Arena(
                "Pit",
                Set.of(Mode.ROGUE_LIKE),
                true,
                Optional.of(Duration.ofMinutes(90)),
                new Players(1, 6),
                Optional.of(12L),
                Map.of("rain", 0.5),
                List.of(
                    new Action.Spawn(
                        List.of(new Batch("minecraft:zombie", 1, 20)), new BlockPos(0, 1, 0)),
                    new Action.PlaySound("minecraft:block.bell.use"),
                    new Action.EndRun())));
  }

  @Test
  void everyErrorComesAtOnceWithItsLineFieldValueAndNearestMatch() {
    String text =
        """
        nmae: Pit
        modes: [rouge_like]
        min_players: 5
        max_players: 2
        area: {width: -1, depth: 4}
        chances: {rain: 2}
        actions:
          - mobs: [zombi, {entity: husk, delay: 1h, cuont: 2}]
          - {type: suond, sound: bell}
          - {type: end_run, sound: bell}
          - mobs: []
        """;

    assertThat(catchThrowableOfType(InputException.class, () -> read(text)).problems())
        .map(problem -> problem.line() + " " + problem.path() + ": " + problem.message())
        .containsExactly(
            "1 name: This is missing. Expected text.",
            "1 nmae: Unknown key \"nmae\". Did you mean \"name\"? Allowed: actions, area, chances,"
                + " max_players, min_players, modes, name, open, time_limit.",
            "2 modes[0]: \"rouge_like\" is not known. Did you mean \"rogue_like\"? Allowed: common,"
                + " rogue_like.",
            "4 max_players: 2 is less than min_players.",
            "5 area: An area cannot be negative.",
            "6 chances.rain: 2 is out of range: it must be from 0 to 1.",
            "8 actions[0].mobs[0]: \"zombi\" is not known. Did you mean \"minecraft:zombie\"?"
                + " Allowed: minecraft:husk, minecraft:zombie.",
            "8 actions[0].mobs[1].delay: \"1h\" is longer than 10m.",
            "8 actions[0].mobs[1].cuont: Unknown key \"cuont\". Did you mean \"count\"? Allowed:"
                + " count, delay, entity.",
            "9 actions[1].type: \"suond\" is not known. Did you mean \"sound\"? Allowed: end_run,"
                + " sound, spawn.",
            "10 actions[2].sound: Unknown key \"sound\". Allowed: type.",
            "11 actions[3].mobs: This list is empty. It needs at least 1.");
  }

  @Test
  void aClampAndACheckCanWarn() {
    ValueWithWarnings<Arena> arena =
        read("name: Pit\nmax_players: 11\nactions: {mobs: {entity: husk, count: 99}}");

    assertThat(arena.warnings())
        .map(ConfigProblem::toString)
        .containsExactly(
            "a.yml:2: warning: max_players: The server has fewer slots.",
            "a.yml:3: warning: actions.mobs.count: 99 is out of range: it must be from 1 to 64."
                + " Using 64.");
    assertThat(((Action.Spawn) arena.value().actions().getFirst()).mobs())
        .containsExactly(new Batch("minecraft:husk", 64, 20));
  }

  @Test
  void aRegistryThatWasNotGivenIsTheProgramsMistake() {
    assertThatThrownBy(
            () -> ConfigDocument.of("a.yml", "husk").read(RecordBinder.SNAKE_CASE.to(Batch.class)))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("mob");
  }

  @TypeKey
  interface Step {}

  record Guard(
      String kind, @Bind.OnlyWhen(key = "kind", is = "warden") @Size(min = 1) List<Batch> mobs)
      implements Step {}

  @Test
  void anOpenInterfaceIsReadAsOneOfTheRecordsThatWereListed() {
    assertThat(step("{type: Guard, kind: Warden, mobs: husk}").value())
        .isEqualTo(new Guard("Warden", List.of(new Batch("minecraft:husk", 1, 20))));
    assertThatThrownBy(() -> step("type: gaurd")).hasMessageContaining("Did you mean \"guard\"?");
  }

  @Test
  void aListOfAnotherKindIsNotRead() {
    assertThat(step("{type: guard, kind: carry, mobs: [{entity: zombi, cuont: 1}]}").warnings())
        .map(ConfigProblem::message)
        .containsExactly("This is ignored, since the kind is not warden.");
    assertThatThrownBy(() -> step("{type: guard, kind: warden}"))
        .hasMessageContaining("mobs: This is missing");
  }

  private static ValueWithWarnings<Step> step(String text) {
    return ConfigDocument.of("a.yml", text)
        .read(BINDER.withCases(Step.class, List.of(Guard.class)).to(Step.class));
  }

  private static ValueWithWarnings<Arena> read(String text) {
    return ConfigDocument.of("a.yml", text).read(BINDER.to(Arena.class));
  }
}
