package dev.sojourn.core.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.testkit.sim.Pockets;
import dev.sojourn.testkit.sim.SimPlayer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ToolsTest extends Plain {
  private final SimPlayer ada = join("Ada");

  @BeforeEach
  void loseEverything() {
    ada.pockets().remove(item -> true, Integer.MAX_VALUE);
  }

  private String ask() {
    return sim.ask(ada, "site tools").key();
  }

  @Test
  void lostToolsAreReplacedDurablyAndNoneIsGivenTwice() {
    ada.pockets().add(Item.of("compass"));
    ada.pockets().add(Item.of("heart_of_the_sea"));

    assertThat(ask()).isEqualTo("site.tools.given");
    assertThat(ask()).isEqualTo("site.tools.complete");

    sim.crash();
    assertThat(join("Ada").pockets().items())
        .map(item -> item.count() + " " + item.material())
        .containsExactly(
            "1 minecraft:brush",
            "1 minecraft:heart_of_the_sea",
            "1 minecraft:compass",
            "1 minecraft:heart_of_the_sea",
            "1 minecraft:spyglass");
  }

  @Test
  void theNewCharmTunesASiteAndABrushLostInItsMiddleIsReplaced() {
    change("/runtime/objectives", "[{'kind': 'excavate', 'work': '1s'}]");
    ask();
    ada.pockets().hold(Pockets.OFF_HAND, is("heart_of_the_sea"));
    assertThat(wake(ada, NEAR).charter().resonance().state()).isEqualTo(Resonance.State.TUNED);

    ada.pockets().remove(is("brush"), 1);
    assertThat(ask()).isEqualTo("site.tools.too-soon");
    tick(MINUTE);
    assertThat(ask()).isEqualTo("site.tools.given");
    ada.pockets().hold(Pockets.MAIN_HAND, is("brush"));
    work(ada, 1);

    assertThat(coins(ada)).isEqualTo(100);
  }

  @Test
  void aReplacementPaysForNothing() {
    change("/activation/cost", "{'items': [{'item': 'brush'}]}");
    ask();
    survey(ada, NEAR);

    assertThat(sim.ask(ada, "site activate").key()).isEqualTo("site.refused.cost");
  }

  @Test
  void aFullInventoryCostsNoWait() {
    ada.pockets().add(Item.of("stone").times(36 * 64));
    assertThat(ask()).isEqualTo("site.tools.no-room");

    loseEverything();
    assertThat(ask()).isEqualTo("site.tools.given");
  }

  @Test
  void nothingIsGivenWhileTheStoreIsFailingOrInADungeon() {
    sim.server().database.setBroken(true);
    sim.platform().tickUntil(() -> !sim.server().journal.isAccepting());
    sim.type(ada, "site tools");
    sim.server().activities.claim(ada.id(), Activity.DUNGEON);
    sim.type(ada, "site tools");

    assertThat(ada.audience().keys())
        .endsWith(Journal.UNAVAILABLE.key(), Activity.DUNGEON.refusal().key());
    assertThat(ada.pockets().items()).isEmpty();
  }
}
