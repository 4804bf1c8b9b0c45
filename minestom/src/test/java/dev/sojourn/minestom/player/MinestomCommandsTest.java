package dev.sojourn.minestom.player;

import static dev.sojourn.common.command.CommandBuilders.requires;
import static dev.sojourn.common.command.CommandBuilders.rootCommand;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.command.CommandArguments;
import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.common.command.LogConsoleSender;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import net.minestom.testing.Env;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MinestomCommandsTest extends MinestomTestBase {
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final CommandRegistry commands = new CommandRegistry(InstantSource.system());
  private Player bob;

  @BeforeEach
  void declare(Env env) {
    commands.register(
        rootCommand("go", "Go", "visit")
            .required(CommandArguments.choice("place", _ -> List.of("hill", "home", "sea")))
            .handler(context -> log.add(context.sender().name() + " " + context.get("place"))));
    commands.register(
        rootCommand("halt", "Halt")
            .permission(requires(Permission.operators("halt")))
            .handler(context -> log.add(context.sender().name() + " halts")));
    var foreign = new net.minestom.server.command.builder.Command("theirs");
    foreign.setDefaultExecutor((_, _) -> log.add("theirs"));
    env.process().command().register(foreign);
    rig.platform().addCommands(commands);
    bob = rig.join("Bob");
  }

  @Test
  void aClientKnowsOnlyTheCommandsThatItsPlayerMayUse() {
    rig.makeOperator("Ada");
    rig.tick(20);
    assertThat(declaredTo(ada)).containsExactlyInAnyOrder("go", "visit", "halt", "help", "theirs");
    assertThat(declaredTo(bob)).containsExactlyInAnyOrder("go", "visit", "help", "theirs");

    rig.platform().close();
    assertThat(declaredTo(bob)).isNotEmpty().doesNotContain("go");
  }

  @Test
  void linesRunWithThePlayersPermissionsAndAMistakeIsAnswered() {
    for (String line : List.of("visit sea", "halt", "theirs", "nonsense")) {
      client(bob).send(new ClientCommandChatPacket(line));
    }
    rig.tick();

    assertThat(log).containsExactly("Bob sea", "theirs");
    assertThat(client(bob).received(SystemChatPacket.class)).hasSize(2);
  }

  @Test
  void tabReplacesTheLastWord() {
    client(bob).send(new ClientTabCompletePacket(7, "/go h"));
    client(bob).send(new ClientTabCompletePacket(8, "/h"));
    rig.tick();

    assertThat(client(bob).received(TabCompletePacket.class))
        .containsExactly(
            new TabCompletePacket(7, 4, 1, List.of(match("hill"), match("home"))),
            new TabCompletePacket(8, 1, 1, List.of(match("help"))));
  }

  @Test
  void theConsoleMayDoAnythingAndIsAnsweredInPlainLines() {
    Sender console = new LogConsoleSender(MessageRenderer.bundled(), log::add);

    commands.execute(console, "halt");
    console.tell(Message.literal("one\ntwo"));

    assertThat(log).containsExactly("Console halts", "one", "two");
  }

  private static TabCompletePacket.Match match(String word) {
    return new TabCompletePacket.Match(word, null);
  }

  private static List<String> declaredTo(Player player) {
    DeclareCommandsPacket tree = client(player).received(DeclareCommandsPacket.class).getLast();
    return IntStream.of(tree.nodes().get(tree.rootIndex()).children)
        .mapToObj(child -> tree.nodes().get(child).name)
        .toList();
  }
}
