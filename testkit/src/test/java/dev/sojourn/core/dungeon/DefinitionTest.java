package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Admission;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Difficulty;
import dev.sojourn.core.dungeon.definition.Grid;
import dev.sojourn.core.dungeon.definition.Mode;
import dev.sojourn.core.dungeon.definition.TeamPolicy;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionTest {
  @Test
  void aShortDefinitionTakesTheDefaults() {
    Parsed<DungeonContent> parsed = Crypt.read("{structure: {start_pool: 'test:cell'}}");
    Definition dungeon = parsed.value().dungeons().getFirst();

    assertThat(parsed.warnings()).isEmpty();
    assertThat(dungeon)
        .extracting("difficulty", "modes", "teamPolicy", "admission", "timeLimit", "abandonAfter")
        .containsExactly(
            Difficulty.COMMON,
            Set.of(Mode.COMMON),
            TeamPolicy.PARTY,
            Admission.SHARED,
            Optional.empty(),
            Duration.ofHours(24));
    assertThat(dungeon.layout().grid()).isEqualTo(new Grid(1152, 96));
    assertThat(dungeon.layout().structure().reach().horizontal()).isEqualTo(512);
  }

  @Test
  void numbersOutOfRangeAreClampedWithAWarningEach() {
    Parsed<DungeonContent> parsed =
        Crypt.read(
            """
            {structure: {dimension: 'isekaiexpansion:dungeon_instance', start_pool: 'test:cell',
                         spacing: 100, max_distance: 200, jigsaw_depth: 99},
             scripts: [{id: a, trigger: tick, actions: [
               {type: complete, completion_delay_ticks: 1},
               {waves: [{entries: [{entity: zombie, count: 500, nbt: {Health: 40}}]}]}]}]}
            """);
    Definition dungeon = parsed.value().dungeons().getFirst();
    List<Action> actions = dungeon.scripts().firstEntry().getValue().actions();

    assertThat(parsed.warnings()).hasSize(4);
    assertThat(dungeon.layout().grid().spacing()).isEqualTo(464);
    assertThat(dungeon.layout().structure().depth()).isEqualTo(64);
    assertThat(actions.getFirst()).isEqualTo(new Action.Complete(20));
    assertThat(
            ((Action.SpawnHazard) actions.getLast())
                .waves()
                .getFirst()
                .batches()
                .getFirst()
                .count())
        .isEqualTo(64);
  }

  @Test
  void allOfAFilesMistakesComeAtOnceWithTheirLinesAndTheNearestMatch() {
    InputException refusal =
        catchThrowableOfType(
            InputException.class,
            () ->
                Crypt.readJson(
                    """
                    {"difficulty": "epik",
                     "structure": {"start_pool": "test:cel"},
                     "powerup_pool": [{"powerup": "windstop"}],
                     "modes": ["rogue_like"]}
                    """));

    assertThat(refusal.problems()).extracting(Problem::line).containsExactly(1, 2, 3);
    assertThat(refusal)
        .hasMessageContainingAll("\"epic\"", "\"test:cell\"", "\"sojourn:windstep\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          modes: [timed]                      | time_limit_ticks
          modes: [timed], time_limit_ticks: 0 | time_limit_ticks
          hearts: 3                           | hearts
          reward: {items: [{item: diamnod}]}  | reward.items[0].item
          powerup_pool: [{weight: 2}]         | powerup_pool[0].powerup
          """)
  void aWrongFieldIsRefused(String field, String path) {
    assertRefusedAt(Crypt.with(field), path);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          replay_mode: cooldown, actions: []                                  | cooldown_ticks
          cooldown_ticks: 5, actions: []                                      | cooldown_ticks
          hazard: middle, actions: []                                         | hazard
          actions: [{type: complete, marker: nook}]                           | actions[0].marker
          actions: [{type: levitation, marker: nook}]                         | actions[0].type
          actions: [{type: unlock_gate, marker: nook}]                        | actions[0].marker
          actions: [{type: spawn_return_portal, marker: nok}]                 | actions[0].marker
          actions: [{waves: []}]                                              | actions[0].waves
          actions: [{waves: [{entries: [{entity: zombi}]}]}]                  | actions[0].waves[0].entries[0].entity
          actions: [{waves: [{entries: [{entity: zombie, nbt: "{Health"}]}]}] | actions[0].waves[0].entries[0].nbt
          """)
  void aWrongScriptIsRefused(String fields, String path) {
    assertRefusedAt(
        Crypt.with("", "{id: wrong, trigger: tick, " + fields + "}"), "scripts[3]." + path);
  }

  @Test
  void referencesIntoTheRoomsAreCheckedAtLoad() {
    assertRefusedAt(
        "{structure: {start_pool: 'test:cell', start_jigsaw: door}}", "structure.start_jigsaw");
    assertRefusedAt(
        "{structure: {start_pool: 'test:cell', dimension: the_end}}", "structure.dimension");
    assertThatThrownBy(() -> Crypt.read("{structure: {start_pool: 'test:crypt'}}"))
        .hasMessageContainingAll("test:crypt", "\"ambush\" is not known");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jigsaw_depth: 1         | structure.start_pool
          start_pool: 'test:cript' | structure.start_pool
          from: 'test:plasa'      | structure.from
          """)
  void aStartThatIsMissingOrWrongIsTheOnlyProblem(String start, String path) {
    String definition =
        Crypt.with("")
            .replace("start_pool: 'test:crypt'", start + ", required_pieces: ['test:crypt']");

    assertThat(catchThrowableOfType(InputException.class, () -> Crypt.read(definition)).problems())
        .extracting(Problem::path)
        .containsExactly(path);
  }

  @Test
  void aStartPoolThatIsMissingOrEmptySaysWhatIsNeeded() {
    Map<String, String> pools =
        Map.of(
            "worldgen/template_pool/none.json", Crypt.json("{fallback: empty, elements: []}"),
            "worldgen/template_pool/lost.json", Crypt.poolOf("test:lost"));

    assertThatThrownBy(() -> Crypt.read("{structure: {}}"))
        .hasMessageContainingAll("structure.start_pool", "the first room", "\"from\"");
    for (String pool : List.of("test:none", "test:lost")) {
      assertThatThrownBy(() -> Crypt.read("{structure: {start_pool: '" + pool + "'}}", pools))
          .hasMessageContainingAll("structure.start_pool", pool, "is empty, or no pack has");
    }
  }

  @Test
  void dungeonsThatRequireOneAnotherInACircleAreWarnedOfAndInAChainAreNot() {
    String needing = "{structure: {start_pool: 'test:cell'}, requirements: {cleared: [%s]}}";
    Map<String, String> other =
        Map.of("dungeons/after.json", Crypt.json(needing.formatted("crypt")));

    assertThat(Crypt.read(needing.formatted(""), other).warnings()).isEmpty();
    for (String required : List.of("'test:after'", "crypt")) {
      assertThat(Crypt.read(needing.formatted(required), other).warnings())
          .hasSize(2)
          .allMatch(warning -> warning.message().contains("in a circle"));
    }
  }

  private static void assertRefusedAt(String definition, String path) {
    InputException refusal =
        catchThrowableOfType(InputException.class, () -> Crypt.read(definition));
    assertThat(refusal.problems())
        .filteredOn(Problem::isError)
        .extracting(Problem::path)
        .containsExactly(path);
  }
}
