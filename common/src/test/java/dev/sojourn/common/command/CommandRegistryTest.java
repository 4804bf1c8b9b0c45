package dev.sojourn.common.command;

import static dev.sojourn.common.command.CommandBuilders.requires;
import static dev.sojourn.common.command.CommandBuilders.rootCommand;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.incendo.cloud.description.Description;
import org.incendo.cloud.execution.CommandExecutionHandler;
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
    var rtp = rootCommand("rtp", "Teleport", "wild");
    OptionalArguments arguments =
        new OptionalArguments()
            .positional(CommandArguments.choice("region", sender -> List.of("wild", "nether")))
            .named(
                CommandArguments.choice("biome", sender -> List.of("minecraft:plains", "mod:bog")))
            .named(
                CommandArguments.player("player", () -> List.of(ann.asPlayer(), op.asPlayer())),
                ADMIN);
    commands.register(
        List.of(
            rtp.argument(arguments.build()).handler(echo("region", "biome", "player")),
            rtp.literal("info", Description.of("Show"))
                .senderType(Player.class)
                .handler(context -> context.sender().tell(Message.literal("info"))),
            rtp.literal("scan")
                .permission(requires(ADMIN))
                .literal("start", Description.of("Start"))
                .handler(echo()),
            CommandHelp.subcommand(rtp),
            rootCommand("give", "Give")
                .permission(requires(ADMIN))
                .required(CommandArguments.word("item"))
                .optional(CommandArguments.integer("count", 1, 64))
                .handler(echo("item", "count")),
            rootCommand("note", "Note")
                .required(CommandArguments.choice("day", DayOfWeek.class))
                .required(CommandArguments.integer("hour", 0, 23))
                .required(CommandArguments.text("text"))
                .handler(echo("day", "hour", "text"))));
  }

  private static CommandExecutionHandler<Sender> echo(String... names) {
    return context -> {
      List<Object> values =
          Stream.of(names)
              .flatMap(name -> context.optional(name).stream())
              .map(value -> value instanceof Player player ? player.name() : value)
              .toList();
      context.sender().tell(Message.literal("ran " + values));
    };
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
          op | give Stone 64 | ran [Stone, 64]
          ann | note monday 9 <red>two  spaces | ran [MONDAY, 9, <red>two  spaces]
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
          op | give stone 1 more | more was not expected there.
          op | rtp scan start now | now was not expected there.
          op | rtp scan\u001Cx start | /rtp scan has no x. Choose from: start.
          ann | note monday | Give a value for hour.
          op | give stone 1.5 | count must be a whole number, not 1.5.
          op | give stone 0 | count must be at least 1, not 0.
          op | give stone 4294967297 | count must be at most 64, not 4294967297.
          ann | note monday NaN x | hour must be a whole number, not NaN.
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
          op | RTP SCAN S | start
          op | 'rtp  scan  start' | start
          ann | 'note someday ' | ''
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
        rootCommand("bug", "")
            .handler(context -> {
              throw new IllegalStateException("expected by the test");
            }));
    commands.register(
        rootCommand("load", "")
            .handler(context -> {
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
    var fresh = rootCommand("fresh", "");
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            commands.register(
                fresh.optional(CommandArguments.word("a")).required(CommandArguments.word("b"))));
    assertThatIllegalStateException()
        .isThrownBy(() -> commands.register(rootCommand("rtp", "").literal("info")));
    assertThatIllegalStateException()
        .isThrownBy(() -> commands.register(rootCommand("fresh", "", "wild")));
    assertThat(commands.namesAvailableTo(console))
        .containsExactly("give", "help", "note", "rtp", "wild");
  }

  @Test
  void anyNumberOfOptionalArgumentsMayBeGivenAfterAnyOther() {
    OptionalArguments position = new OptionalArguments();
    Stream.of("x", "y", "z").map(CommandArguments::word).forEach(position::positional);
    commands.register(
        rootCommand("at", "").argument(position.build()).handler(echo("x", "y", "z")));

    assertThat(run("ann", "at 1")).containsExactly("ran [1]");
    assertThat(run("ann", "at")).containsExactly("ran []");
    assertThat(run("ann", "at 1 2 3 4"))
        .containsExactly("4 was not expected there.", "Usage: /at [x] [y] [z]");
  }

  @Test
  void aSubcommandThatAnyoneMayUseDoesNotOpenItsParent() {
    var wipe = rootCommand("wipe", "");
    commands.register(
        wipe.permission(requires(ADMIN)).optional(CommandArguments.word("what")).handler(echo()));
    commands.register(CommandHelp.subcommand(wipe));

    assertThat(run("ann", "wipe")).containsExactly("You do not have permission for that. (admin)");
  }

  @Test
  void anErrorReachesTheHost() {
    StackOverflowError error = new StackOverflowError();
    commands.register(
        rootCommand("crash", "")
            .handler(context -> {
              throw error;
            }));

    assertThatThrownBy(() -> run("ann", "crash")).isSameAs(error);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          note monday 1 hi {player}! | $1 {player} | true | ran [MONDAY, 1, hi $1 {player}!]
          give {player} | stone 64 | true | ran [stone 64]
          give {player} | help | true | ran [help]
          rtp {player} | scan | false | Unknown region scan
          {player} | rtp | false | There is no command
          """)
  void aValueIsOnlyEverAnArgument(String line, String value, boolean handled, String heard) {
    assertThat(commands.executeWithPlaceholders(console, line, Map.of("player", value)))
        .isEqualTo(handled);
    assertThat(console.received().getFirst()).contains(heard);
  }
}
