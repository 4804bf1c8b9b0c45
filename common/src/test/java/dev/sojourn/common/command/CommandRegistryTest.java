package dev.sojourn.common.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandRegistryTest {
  private static final Permission ADMIN = Permission.operators("admin");

  private final RecordingSender ann = new RecordingSender("Ann", false);
  private final RecordingSender op = new RecordingSender("Ann_", true);
  private final RecordingSender console = new RecordingSender("console", true);
  private Instant now = Instant.EPOCH;
  private final CommandRegistry commands = new CommandRegistry(() -> now);

  @BeforeEach
  void declare() {
    CommandArgument<String> region =
        CommandArgument.choice("region", sender -> List.of("wild", "nether"));
    CommandArgument<String> biome =
        CommandArgument.choice("biome", sender -> List.of("minecraft:plains", "mod:bog"));
    CommandArgument<String> who =
        CommandArgument.player("player", () -> List.of(ann, op)).map(Sender::name);
    commands.register(
        CommandDefinition.named("rtp", "Teleport")
            .alias("wild")
            .mayTake(region)
            .option(biome)
            .option(who, ADMIN)
            .runs(echo(region, biome, who))
            .sub(
                CommandDefinition.named("info", "Show")
                    .runsForPlayer((player, given) -> player.tell(Message.literal("info"))))
            .sub(
                CommandDefinition.named("scan", "Scan")
                    .requires(ADMIN)
                    .sub(CommandDefinition.named("start", "Start").runs(echo()))));

    CommandArgument<String> item = CommandArgument.id("item");
    CommandArgument<Integer> count = CommandArgument.integer("count", 1, 64);
    commands.register(
        CommandDefinition.named("give", "Give")
            .requires(ADMIN)
            .takes(item)
            .mayTake(count)
            .runs(echo(item, count)));

    CommandArgument<DayOfWeek> day = CommandArgument.choice("day", DayOfWeek.class);
    CommandArgument<Double> hour = CommandArgument.decimal("hour", 0, 23.5);
    CommandArgument<String> text = CommandArgument.text("text");
    commands.register(
        CommandDefinition.named("note", "Note").takes(day, hour, text).runs(echo(day, hour, text)));
  }

  private static BiConsumer<Sender, ParsedArguments> echo(CommandArgument<?>... arguments) {
    return (sender, given) ->
        sender.tell(
            Message.literal(
                "ran " + Stream.of(arguments).flatMap(one -> given.find(one).stream()).toList()));
  }

  private Sender sender(String who) {
    return switch (who) {
      case "ann" -> ann.asPlayer();
      case "op" -> op.asPlayer();
      default -> console;
    };
  }

  private List<String> run(String who, String line) {
    List<RecordingSender> everyone = List.of(ann, op, console);
    everyone.forEach(recordingSender -> recordingSender.received().clear());
    commands.execute(sender(who), line);
    return everyone.stream()
        .flatMap(recordingSender -> recordingSender.received().stream())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ann | rtp | ran []
          ann | /WILD   Nether | ran [nether]
          ann | rtp\u3000wild | ran [wild]
          ann | rtp biome plains | ran [minecraft:plains]
          op | rtp player ann_ biome BOG wild | ran [wild, mod:bog, Ann_]
          op | rtp player ann | ran [Ann]
          ann | rtp Info | info
          console | rtp scan start | ran []
          op | give Stone 64 | ran [minecraft:stone, 64]
          ann | note monday 9.5 <red>two  spaces | ran [MONDAY, 9.5, <red>two  spaces]
          """)
  void aLineReachesItsHandlerWithTypedValues(String who, String line, String heard) {
    assertThat(run(who, line)).containsExactly(heard);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ann | rpt | There is no command /rpt. Did you mean rtp? /help lists yours.
          ann | giv | There is no command /giv. /help lists yours.
          ann | give stone | You do not have permission for that. (admin)
          ann | rtp scan start | You do not have permission for that. (admin)
          ann | rtp player Ann | You do not have permission for that. (admin)
          console | rtp info | Only a player can do that.
          ann | rtp inof | /rtp has no inof. Did you mean info?
          op | rtp scan zzz | /rtp scan has no zzz. Choose from: start.
          ann | rtp nehter | Unknown region nehter. Did you mean nether?
          ann | rtp scam | Unknown region scam. Choose from: nether, wild.
          ann | rtp wild boime plains | boime was not expected there. Did you mean biome?
          ann | rtp biome | Give a value for biome.
          op | rtp player Bob | No player named Bob is online.
          op | give | Give a value for item.
          op | give a:b:c | item must be an id such as minecraft:stone, not a:b:c.
          op | give stone 1.5 | count must be a whole number, not 1.5.
          op | give stone 0 | count must be at least 1, not 0.
          op | give stone 4294967297 | count must be at most 64, not 4294967297.
          ann | note monday NaN x | hour must be a number, not NaN.
          """)
  void aRefusalSaysWhyAndRunsNothing(String who, String line, String reason) {
    assertThat(run(who, line)).startsWith(reason).noneMatch(heard -> heard.startsWith("ran"));
  }

  @Test
  void aBadArgumentIsFollowedByTheUsage() {
    assertThat(run("op", "give")).endsWith("Usage: /give <item> [count]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ann | '' | help note rtp wild
          op | / | give help note rtp wild
          ann | /R | rtp
          ann | 'rtp ' | biome help info nether wild
          console | 'rtp ' | biome help nether player scan wild
          ann | 'rtp wild ' | biome
          ann | rtp wild biome pl | minecraft:plains
          ann | 'rtp biome plains ' | nether wild
          ann | 'rtp player ' | ''
          op | rtp player a | Ann Ann_
          ann | 'rtp scan ' | ''
          op | 'rtp scan ' | start
          ann | note t | thursday tuesday
          ann | 'note monday 1 a ' | ''
          ann | 'nothing ' | ''
          ann | help g | ''
          """)
  void tabOffersOnlyWhatTheSenderMayUse(String who, String line, String offered) {
    assertThat(String.join(" ", commands.complete(sender(who), line))).isEqualTo(offered);
  }

  @Test
  void helpShowsOnlyWhatTheSenderMayUse() {
    assertThat(run("ann", "help"))
        .containsExactly(
            "Commands (/help and a name tells more)",
            "/help [command] - List your commands, or explain one",
            "/note <day> <hour> <text...> - Note",
            "/rtp [region] [biome <biome>] - Teleport");
    assertThat(run("ann", "rtp help"))
        .containsExactly("/rtp [region] [biome <biome>] - Teleport", "/rtp info - Show");
    assertThat(run("op", "help wild")).contains("/rtp scan start - Start");
    assertThat(run("op", "rtp scan")).containsExactly("/rtp scan start - Start");
  }

  @Test
  void aFailingHandlerTellsTheSenderAndOnlyBadInputIsQuoted() {
    commands.register(
        CommandDefinition.named("bug", "")
            .runs((sender, given) -> {
              throw new IllegalStateException("expected by the test");
            }));
    commands.register(
        CommandDefinition.named("load", "")
            .runs((sender, given) -> {
              throw new InputException("a.yml is broken");
            }));

    assertThat(run("ann", "bug"))
        .containsExactly("That command failed. The server's log has the details.");
    assertThat(run("ann", "load")).containsExactly("a.yml is broken");
  }

  @Test
  void aPlayerGetsTwentyCommandsInAnySecond() {
    assertThat(burst("ann", 10)).isEqualTo(10);
    now = now.plusMillis(999);
    assertThat(burst("ann", 30)).isEqualTo(10);
    assertThat(run("ann", "rtp")).containsExactly("Too many commands: the limit is 20 a second.");
    assertThat(burst("op", 30)).isEqualTo(20);
    assertThat(burst("console", 30)).isEqualTo(30);
    now = now.plusMillis(1);
    assertThat(burst("ann", 30)).isEqualTo(10);
    now = now.minusSeconds(3600);
    assertThat(burst("ann", 30)).isEqualTo(20);
  }

  private long burst(String who, int times) {
    return Collections.nCopies(times, "rtp").stream()
        .filter(line -> run(who, line).contains("ran []"))
        .count();
  }

  @Test
  void aDeclarationThatCannotWorkIsRefused() {
    CommandDefinition command = CommandDefinition.named("fresh", "").runs(echo());
    CommandArgument<String> word = CommandArgument.word("word");
    assertThatIllegalArgumentException().isThrownBy(() -> commands.register(command.alias("wild")));
    assertThatIllegalArgumentException().isThrownBy(() -> command.sub(command).sub(command));
    assertThatIllegalArgumentException().isThrownBy(() -> command.mayTake(word).takes(word));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> command.takes(CommandArgument.text("all"), word));
    assertThat(commands.available(console))
        .map(CommandDefinition::name)
        .containsExactly("give", "help", "note", "rtp");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          note monday 1 hi {player}! | $1 {player} | true | ran [MONDAY, 1.0, hi $1 {player}!]
          give {player} | stone 64 | true | ran [minecraft:stone_64]
          give {player} | help | true | ran [minecraft:help]
          rtp {player} | scan | false | Unknown region scan
          {player} | rtp | false | There is no command
          """)
  void aValueIsOnlyEverAnArgument(String line, String value, boolean handled, String heard) {
    assertThat(commands.executeWithPlaceholders(console, line, Map.of("player", value)))
        .isEqualTo(handled);
    assertThat(console.received().getFirst()).contains(heard);
  }
}
