package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.platform.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DungeonListPagingTest {
  private static final int GATEWAYS = 40;

  private final DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor(""));
  private final SimPlayer op = sim.join("Op").op();

  @ParameterizedTest
  @CsvSource({"dungeon list, dungeon.list.gateway", "dungeon gateway show, dungeon.gateway.line"})
  void aLongListComesInPagesThatTogetherHoldAllOfIt(String command, String key) {
    for (int number = 1; number < GATEWAYS; number++) {
      op.walkTo(DungeonTestServer.overworld(DungeonTestServer.GATEWAY.plus(20 * number, 0, 0)));
      sim.run(op, "dungeon gateway place crypt");
      op.walkTo(sim.platform.spawn());
    }

    List<List<Message>> pages = List.of(ask(command), ask(command + " 2"), ask(command + " 3"));

    assertThat(pages).allSatisfy(page -> assertThat(page).hasSizeLessThanOrEqualTo(20));
    assertThat(pages.getFirst().getLast().arguments()).containsEntry("next", "/" + command + " 2");
    assertThat(pages.getLast().getLast().key()).isEqualTo("common.page.last");
    assertThat(pages.stream().flatMap(List::stream).filter(line -> line.key().equals(key)))
        .hasSize(GATEWAYS)
        .doesNotHaveDuplicates();
    assertThat(ask(command + " 99")).isEqualTo(pages.getLast());
  }

  @Test
  void aShortListHasNoFooter() {
    assertThat(ask("dungeon list"))
        .map(Message::key)
        .containsExactly("dungeon.list.heading", "dungeon.list.line", "dungeon.list.gateway");
    assertThat(ask("dungeon top page 2")).map(Message::key).containsExactly("dungeon.top.none");
  }

  private List<Message> ask(String line) {
    sim.advance(20);
    int before = op.audience().chat().size();
    sim.run(op, line);
    return op.audience().chat().stream().skip(before).toList();
  }
}
