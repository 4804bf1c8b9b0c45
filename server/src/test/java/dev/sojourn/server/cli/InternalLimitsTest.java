package dev.sojourn.server.cli;

import static dev.sojourn.common.command.CommandBuilders.rootCommand;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.dungeons.layout.LayoutChunkLimits;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * The limits that no offline command reaches, each at its edge and past it in a heap of 16 MiB. The
 * timeout tells a hang from a slow machine.
 */
@Timeout(300)
class InternalLimitsTest {
  @Test
  void aLayoutAndItsRingMayCover1024Chunks() throws IOException, InterruptedException {
    SmallHeapJvm.assertPasses(16, ChunkRingCheck.class);
  }

  @Test
  void aPlayerGetsTwentyCommandsASecondAndAFloodIsNotKept()
      throws IOException, InterruptedException {
    SmallHeapJvm.assertPasses(16, CommandFloodCheck.class);
  }

  /** Only chunks that do not join can pass this limit alone, and no pack gives such a layout. */
  static final class ChunkRingCheck {
    static void main() {
      assertThat(LayoutChunkLimits.violation(scattered(new ChunkPos(-4, -4)))).isEmpty();
      assertThat(LayoutChunkLimits.violation(scattered(new ChunkPos(-5, -5))).orElseThrow())
          .contains("1025 chunks, and the limit is 1024");
    }

    /**
     * 112 isolated chunks cover 9 each with their rings, and the next adds 8. So does the last, if
     * its ring overlaps that one's.
     */
    private static List<ChunkPos> scattered(ChunkPos last) {
      return Stream.concat(
              IntStream.range(0, 112).mapToObj(n -> new ChunkPos(3 * n, 0)),
              Stream.of(new ChunkPos(-2, -2), last))
          .toList();
    }
  }

  static final class CommandFloodCheck {
    private final UUID id = new UUID(0, 1);
    private Instant now = Instant.EPOCH;
    private final CommandRegistry commands = new CommandRegistry(() -> now);
    private final AtomicReference<Message> told = new AtomicReference<>();
    private int runs;

    /** Keeps only the last message, where the simulation's player keeps all. */
    private final Player player =
        (Player)
            Proxy.newProxyInstance(
                Player.class.getClassLoader(),
                new Class<?>[] {Player.class},
                (_, method, arguments) ->
                    switch (method.getName()) {
                      case "id" -> id;
                      case "tell" -> told.getAndSet((Message) arguments[0]);
                      default -> throw new AssertionError(method);
                    });

    void main() {
      commands.register(rootCommand("count", "").handler(_ -> runs++));

      assertThat(runsOf(20)).isEqualTo(20);
      assertThat(runsOf(1)).isZero();
      assertThat(
              PlainTextComponentSerializer.plainText()
                  .serialize(MessageRenderer.bundled().render(told.get(), Locale.US)))
          .isEqualTo("Too many commands: the limit is 20 a second.");

      // The heap would not hold the smallest object for each.
      now = now.plusMillis(999);
      assertThat(runsOf(1_000_000)).isZero();
      now = now.plusMillis(1);
      assertThat(runsOf(21)).isEqualTo(20);
    }

    private int runsOf(int sent) {
      runs = 0;
      for (int n = 0; n < sent; n++) {
        commands.execute(player, "count");
      }
      return runs;
    }
  }
}
