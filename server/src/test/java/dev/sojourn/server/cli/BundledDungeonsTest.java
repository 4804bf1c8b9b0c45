package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Mode;
import dev.sojourn.core.dungeon.definition.Replay;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.formats.jigsaw.Piece;
import dev.sojourn.server.authoring.Library;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundledDungeonsTest {
  private static final List<Problem> WARNINGS = new ArrayList<>();
  private static final Library LIBRARY = new Library(List.of(), WARNINGS::add);

  @Test
  void betweenThemTheyUseEveryModeTriggerAndAction() {
    List<Definition> dungeons = LIBRARY.dungeons();
    List<Script> scripts =
        dungeons.stream().flatMap(dungeon -> dungeon.scripts().values().stream()).toList();

    assertThat(WARNINGS).isEmpty();
    assertThat(dungeons).flatMap(Definition::modes).contains(Mode.values());
    assertUsesEveryKind(Trigger.class, scripts.stream().map(Script::trigger));
    assertUsesEveryKind(Replay.class, scripts.stream().map(Script::replay));
    assertUsesEveryKind(
        Action.class, scripts.stream().flatMap(script -> script.actions().stream()));
  }

  @Test
  void noDeepvaultLacksOrRepeatsARoomAndEveryRoomIsUsed() {
    Definition deepvault = LIBRARY.dungeon("sojourn:deepvault");
    Architect architect = new Architect(SafetyRule.standard());
    Set<String> used = new HashSet<>();
    for (long seed = 0; seed < 40; seed++) {
      Draft.Drawn drawn = (Draft.Drawn) architect.draft(deepvault, seed, new BlockPos(640, 96, 0));
      List<String> rooms =
          drawn.blueprint().layout().pieces().stream().map(Piece::template).toList();
      assertThat(rooms).hasSize(12).doesNotHaveDuplicates();
      used.addAll(rooms);
    }
    assertThat(used)
        .hasSizeGreaterThanOrEqualTo(12)
        .containsExactlyInAnyOrderElementsOf(
            LIBRARY.rooms().templates().keySet().stream()
                .filter(id -> id.startsWith("sojourn:deepvault/"))
                .toList());
  }

  @Test
  void noneCanBeCompletedWhileItsBossLives() {
    for (Definition dungeon : LIBRARY.dungeons()) {
      assertThat(dungeon.scripts().values())
          .filteredOn(
              script -> script.actions().stream().anyMatch(Action.Complete.class::isInstance))
          .isNotEmpty()
          .allMatch(script -> followsABoss(script, dungeon));
    }
  }

  private static <T> void assertUsesEveryKind(Class<T> kind, Stream<T> used) {
    assertThat(used.<Class<?>>map(Object::getClass)).contains(kind.getPermittedSubclasses());
  }

  /** Whether the script can only run once a fight with a boss in it has been won. */
  private static boolean followsABoss(Script script, Definition dungeon) {
    boolean onItsDeath =
        script.trigger() instanceof Trigger.HazardCleared(Optional<String> name)
            && dungeon.scripts().values().stream()
                .flatMap(other -> other.actions().stream())
                .anyMatch(action ->
                    action instanceof Action.SpawnHazard fight
                        && fight.name().equals(name)
                        && fight.waves().stream()
                            .flatMap(wave -> wave.batches().stream())
                            .anyMatch(Wave.Batch::boss));
    return onItsDeath
        || script.after().stream().anyMatch(id -> followsABoss(dungeon.scripts().get(id), dungeon));
  }
}
