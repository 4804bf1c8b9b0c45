package dev.sojourn.gameplay.companion;

import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import java.util.Optional;

/** {@code /companion}. */
public final class CompanionCommand {
  private static final Permission PERMISSION = Permission.everyone("sojourn.companion");
  private static final int LONGEST_NAME = 32;

  private final CompanionService companions;
  private final RecordRepository recordRepository;

  public CompanionCommand(CompanionService companions, RecordRepository recordRepository) {
    this.companions = companions;
    this.recordRepository = recordRepository;
  }

  public CommandDefinition command() {
    CommandArgument<String> name = CommandArgument.text("name");
    // Dismissing asks for no permission, so that one who has lost it is not stuck with a wolf.
    return named("companion")
        .sub(named("call").requires(PERMISSION).runsForPlayer((player, given) -> call(player)))
        .sub(
            named("name")
                .requires(PERMISSION)
                .takes(name)
                .runsForPlayer((player, given) -> rename(player, given.get(name))))
        .sub(named("dismiss").runsForPlayer((player, given) -> dismiss(player)));
  }

  private void call(Player player) {
    save(player, companions.of(player).orElseGet(() -> new CompanionRecord(Optional.empty())));
  }

  private void rename(Player player, String name) {
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      player.tell(Message.of("companion.long-name").with("limit", LONGEST_NAME));
    } else {
      save(player, new CompanionRecord(Optional.of(name)));
    }
  }

  private void save(Player player, CompanionRecord companion) {
    Message done = Message.of("companion.follows").with("name", companion.label(player));
    recordRepository.commitAndReply(
        player, commit -> companions.save(commit, player, companion), done);
  }

  private void dismiss(Player player) {
    companions
        .of(player)
        .ifPresentOrElse(
            companion ->
                recordRepository.commitAndReply(
                    player,
                    commit -> companions.dismiss(commit, player),
                    Message.of("companion.dismissed").with("name", companion.label(player))),
            () -> player.tell(Message.of("companion.none")));
  }

  private static CommandDefinition named(String name) {
    return CommandDefinition.named(name, "companion.about." + name);
  }
}
