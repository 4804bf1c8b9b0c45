package dev.sojourn.server.access;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.command.OperatorProtection;
import dev.sojourn.core.command.Page;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.PlayerText;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** {@code /op}, {@code /ban}, {@code /whitelist}, {@code /kick} and their opposites. */
public final class AccessCommands {
  private static final int NAMES_PER_PAGE = 50;

  private final Access access;
  private final Players players;
  private final Journal journal;
  private final Argument<String> name;
  private final Argument<String> reason = Argument.text("reason");

  public AccessCommands(Access access, Players players, Journal journal) {
    this.access = access;
    this.players = players;
    this.journal = journal;
    this.name =
        Argument.word("player")
            .suggesting(sender -> players.online().stream().map(Player::name).toList());
  }

  public List<Command> all() {
    Permission op = Permission.operators("sojourn.op");
    Permission ban = Permission.operators("sojourn.ban");
    return List.of(
        adding("op", "server.op", access.operators()).requires(op),
        removing("deop", "server.deop", access.operators()).requires(op),
        adding("ban", "server.ban", access.bans()).mayTake(reason).requires(ban),
        removing("pardon", "server.pardon", access.bans()).requires(ban),
        listing("banlist", "/banlist", "server.banlist", access.bans()).requires(ban),
        Command.named("whitelist", "server.whitelist.help")
            .requires(Permission.operators("sojourn.whitelist"))
            .sub(adding("add", "server.whitelist.add", access.whitelist()))
            .sub(removing("remove", "server.whitelist.remove", access.whitelist()))
            .sub(listing("list", "/whitelist list", "server.whitelist.list", access.whitelist())),
        kick());
  }

  private Command adding(String word, String texts, Roster roster) {
    return Command.named(word, texts + ".help")
        .takes(name)
        .runs((sender, given) -> {
          String who = given.get(name);
          if (!PlayerText.isName(who)) {
            sender.tell(Message.of("server.not-a-name").with("name", who));
            return;
          }
          protectOperator(sender, who);
          Optional<UUID> account =
              players.named(who).map(Player::id).or(() -> access.operators().accountOf(who));
          var entry = new Roster.Entry(who, account, given.find(reason).orElse(""));
          change(sender, texts, who, commit -> roster.add(commit, entry));
        });
  }

  private Command removing(String word, String texts, Roster roster) {
    Argument<String> listed = Argument.choice("player", sender -> roster.names());
    return Command.named(word, texts + ".help")
        .takes(listed)
        .runs((sender, given) -> {
          String who = given.get(listed);
          protectOperator(sender, who);
          change(sender, texts, who, commit -> roster.remove(commit, who));
        });
  }

  private static Command listing(String word, String typed, String texts, Roster roster) {
    return Command.named(word, texts + ".help")
        .mayTake(Page.ARGUMENT)
        .runs((sender, given) -> {
          List<String> names = roster.names();
          Message line = Message.of(texts + ".done").with("count", names.size());
          Page.of(given)
              .show(
                  sender,
                  names,
                  NAMES_PER_PAGE,
                  typed,
                  part -> sender.tell(line.with("names", part)));
        });
  }

  private Command kick() {
    Argument<Player> online = Argument.player("player", players::online);
    return Command.named("kick", "server.kick.help")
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

  private void change(Sender sender, String texts, String who, Consumer<Commit> change) {
    if (!journal.isAccepting()) {
      sender.tell(Journal.UNAVAILABLE);
      return;
    }
    Commit commit = journal.begin();
    change.accept(commit);
    commit
        .then(() -> sender.tell(Message.of(texts + ".done").with("name", who)))
        .then(this::disconnectTheUnwelcome)
        .submit();
  }

  private void disconnectTheUnwelcome() {
    for (Player player : players.online()) {
      access.refusal(player.name(), player.id()).ifPresent(why -> disconnect(player, why));
    }
  }

  private static void disconnect(Player player, Message why) {
    MinestomPlayer.of(player).entity().kick(player.render(why));
  }
}
