package dev.sojourn.server.access;

import dev.sojourn.common.command.ChatPage;
import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.common.command.OperatorProtection;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.text.PlayerTextSanitizer;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Sender;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** {@code /op}, {@code /ban}, {@code /whitelist}, {@code /kick} and their opposites. */
public final class AccessCommands {
  private static final int NAMES_PER_PAGE = 50;

  private final AccessControl access;
  private final Players players;
  private final RecordRepository recordRepository;
  private final CommandArgument<String> name;
  private final CommandArgument<String> reason = CommandArgument.text("reason");

  public AccessCommands(AccessControl access, Players players, RecordRepository recordRepository) {
    this.access = access;
    this.players = players;
    this.recordRepository = recordRepository;
    this.name =
        CommandArgument.word("player")
            .suggesting(sender -> players.online().stream().map(Player::name).toList());
  }

  public List<CommandDefinition> all() {
    Permission op = Permission.operators("sojourn.op");
    Permission ban = Permission.operators("sojourn.ban");
    return List.of(
        addCommand("op", "server.op", access.operators()).requires(op),
        removeCommand("deop", "server.deop", access.operators()).requires(op),
        addCommand("ban", "server.ban", access.bans()).mayTake(reason).requires(ban),
        removeCommand("pardon", "server.pardon", access.bans()).requires(ban),
        listCommand("banlist", "/banlist", "server.banlist", access.bans()).requires(ban),
        CommandDefinition.named("whitelist", "server.whitelist.help")
            .requires(Permission.operators("sojourn.whitelist"))
            .sub(addCommand("add", "server.whitelist.add", access.whitelist()))
            .sub(removeCommand("remove", "server.whitelist.remove", access.whitelist()))
            .sub(
                listCommand(
                    "list", "/whitelist list", "server.whitelist.list", access.whitelist())),
        kick());
  }

  private CommandDefinition addCommand(String word, String messagePrefix, PlayerAccessList list) {
    return CommandDefinition.named(word, messagePrefix + ".help")
        .takes(name)
        .runs((sender, given) -> {
          String who = given.get(name);
          if (!PlayerTextSanitizer.isName(who)) {
            sender.tell(Message.of("server.not-a-name").with("name", who));
            return;
          }
          protectOperator(sender, who);
          Optional<UUID> account =
              players.named(who).map(Player::id).or(() -> access.operators().accountOf(who));
          var entry = new PlayerAccessList.Entry(who, account, given.find(reason).orElse(""));
          change(sender, messagePrefix, who, commit -> list.add(commit, entry));
        });
  }

  private CommandDefinition removeCommand(
      String word, String messagePrefix, PlayerAccessList list) {
    CommandArgument<String> listed = CommandArgument.choice("player", sender -> list.names());
    return CommandDefinition.named(word, messagePrefix + ".help")
        .takes(listed)
        .runs((sender, given) -> {
          String who = given.get(listed);
          protectOperator(sender, who);
          change(sender, messagePrefix, who, commit -> list.remove(commit, who));
        });
  }

  private static CommandDefinition listCommand(
      String word, String typed, String messagePrefix, PlayerAccessList list) {
    return CommandDefinition.named(word, messagePrefix + ".help")
        .mayTake(ChatPage.ARGUMENT)
        .runs((sender, given) -> {
          List<String> names = list.names();
          Message line = Message.of(messagePrefix + ".done").with("count", names.size());
          ChatPage.of(given)
              .show(
                  sender,
                  names,
                  NAMES_PER_PAGE,
                  typed,
                  part -> sender.tell(line.with("names", part)));
        });
  }

  private CommandDefinition kick() {
    CommandArgument<Player> online = CommandArgument.player("player", players::online);
    return CommandDefinition.named("kick", "server.kick.help")
        .requires(Permission.operators("sojourn.kick"))
        .takes(online)
        .mayTake(reason)
        .runs((sender, given) -> {
          Player player = given.get(online);
          OperatorProtection.check(sender, player);
          disconnect(
              player,
              given.find(reason).map(Message::literal).orElse(Message.of("server.kick.told")));
          sender.tell(Message.of("server.kick.done").with("name", player.name()));
        });
  }

  private void protectOperator(Sender sender, String name) {
    players.named(name).ifPresent(online -> OperatorProtection.check(sender, online));
    if (access.isOperatorName(name)) {
      OperatorProtection.requireOperator(sender, name);
    }
  }

  private void change(Sender sender, String messagePrefix, String who, Consumer<Commit> change) {
    if (!recordRepository.isAccepting()) {
      sender.tell(RecordRepository.UNAVAILABLE);
      return;
    }
    Commit commit = recordRepository.begin();
    change.accept(commit);
    commit
        .then(() -> sender.tell(Message.of(messagePrefix + ".done").with("name", who)))
        .then(this::kickRefusedPlayers)
        .submit();
  }

  private void kickRefusedPlayers() {
    for (Player player : players.online()) {
      access.refusal(player.name(), player.id()).ifPresent(why -> disconnect(player, why));
    }
  }

  private static void disconnect(Player player, Message why) {
    MinestomPlayer.of(player).entity().kick(player.render(why));
  }
}
