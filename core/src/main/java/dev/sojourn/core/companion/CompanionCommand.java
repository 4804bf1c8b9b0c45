package dev.sojourn.core.companion;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Optional;

/** {@code /companion}. */
public final class CompanionCommand {
  private static final Permission KEEP = Permission.everyone("sojourn.companion");
  private static final int LONGEST_NAME = 32;

  private final Companions companions;
  private final Journal journal;

  public CompanionCommand(Companions companions, Journal journal) {
    this.companions = companions;
    this.journal = journal;
  }

  public Command command() {
    Argument<String> name = Argument.text("name");
    // Dismissing asks for no permission, so that one who has lost it is not stuck with a wolf.
    return named("companion")
        .sub(named("call").requires(KEEP).runsForPlayer((player, given) -> call(player)))
        .sub(
            named("name")
                .requires(KEEP)
                .takes(name)
                .runsForPlayer((player, given) -> rename(player, given.get(name))))
        .sub(named("dismiss").runsForPlayer((player, given) -> dismiss(player)));
  }

  private void call(Player player) {
    keep(player, companions.of(player).orElseGet(() -> new Companion(Optional.empty())));
  }

  private void rename(Player player, String name) {
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      player.tell(Message.of("companion.long-name").with("limit", LONGEST_NAME));
    } else {
      keep(player, new Companion(Optional.of(name)));
    }
  }

  private void keep(Player player, Companion companion) {
    Message done = Message.of("companion.follows").with("name", companion.label(player));
    journal.attempt(player, commit -> companions.keep(commit, player, companion), done);
  }

  private void dismiss(Player player) {
    companions
        .of(player)
        .ifPresentOrElse(
            companion ->
                journal.attempt(
                    player,
                    commit -> companions.dismiss(commit, player),
                    Message.of("companion.dismissed").with("name", companion.label(player))),
            () -> player.tell(Message.of("companion.none")));
  }

  private static Command named(String name) {
    return Command.named(name, "companion.about." + name);
  }
}
