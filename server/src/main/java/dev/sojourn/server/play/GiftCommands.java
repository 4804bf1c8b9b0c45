package dev.sojourn.server.play;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Arguments;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.command.OperatorProtection;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.server.config.PlaySettings;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import net.minestom.server.entity.GameMode;

/** The operator commands {@code /give}, {@code /coins} and {@code /gamemode}. */
public final class GiftCommands {
  private final Journal journal;
  private final Accounts accounts;
  private final Coins coins;
  private final Inventories inventories;
  private final Events events;
  private final Argument<Player> receiver;

  public GiftCommands(
      Journal journal,
      Accounts accounts,
      Coins coins,
      Inventories inventories,
      Players players,
      Events events) {
    this.journal = journal;
    this.accounts = accounts;
    this.coins = coins;
    this.inventories = inventories;
    this.events = events;
    this.receiver = Argument.player("player", players::online);
  }

  public List<Command> all() {
    return List.of(give(), coins(), gameMode());
  }

  private Command give() {
    List<String> materials = PlaySettings.materials().stream().map(Ids::brief).toList();
    Argument<String> material = Argument.choice("item", sender -> materials);
    Argument<Integer> count = Argument.integer("count", 1, 36 * 64);
    return Command.named("give", "server.give.help")
        .requires(Permission.operators("sojourn.give"))
        .takes(receiver, material)
        .mayTake(count)
        .runs((sender, given) -> {
          Item item = Item.of(given.get(material)).times(given.find(count).orElse(1));
          if (bestow(sender, given, (commit, player) -> hand(commit, player, item))) {
            events.publish(new StageEvent.Assisted(given.get(receiver)));
          }
        });
  }

  private Message hand(Commit commit, Player player, Item item) {
    int count = item.count() - inventories.give(player, item);
    commit.then(
        AuditLine.grant(player, "/give").with("item", item.material()).with("count", count)::write);
    return Message.of("server.give.done")
        .with("count", count)
        .with("item", Ids.brief(item.material()));
  }

  private Command coins() {
    Argument<Integer> amount = Argument.integer("amount", -Integer.MAX_VALUE, Integer.MAX_VALUE);
    return Command.named("coins", "server.coins.help")
        .requires(Permission.operators("sojourn.coins"))
        .takes(receiver, amount)
        .runs((sender, given) ->
            bestow(sender, given, (commit, player) -> adjust(commit, player, given.get(amount))));
  }

  private Message adjust(Commit commit, Player player, int amount) {
    long before = coins.balance(player);
    if (amount < 0) {
      coins.debit(commit, player, -amount);
    } else {
      coins.credit(commit, player, amount);
    }
    commit.then(
        AuditLine.grant(player, "/coins").with("coins", coins.balance(player) - before)::write);
    return Message.of("server.coins.done").with("coins", coins.balance(player));
  }

  private Command gameMode() {
    Argument<GameMode> mode = Argument.choice("mode", GameMode.class);
    return Command.named("gamemode", "server.gamemode.help")
        .requires(Permission.operators("sojourn.gamemode"))
        .takes(mode)
        .mayTake(receiver)
        .runs((sender, given) ->
            bestow(
                sender,
                given,
                (commit, player) -> {
                  MinestomPlayer.of(player).entity().setGameMode(given.get(mode));
                  return Message.of("server.gamemode.done")
                      .with("mode", given.get(mode).name().toLowerCase(Locale.ROOT));
                }));
  }

  /**
   * Changes the named player, or else the sender, and reports once that is saved.
   *
   * @return false if it was refused
   */
  private boolean bestow(Sender sender, Arguments given, BiFunction<Commit, Player, Message> gift) {
    Optional<Player> player =
        given
            .find(receiver)
            .or(() -> sender instanceof Player self ? Optional.of(self) : Optional.empty());
    player.ifPresent(target -> OperatorProtection.check(sender, target));
    if (player.isEmpty()) {
      sender.tell(Message.of("server.name-a-player"));
      return false;
    }
    if (!journal.isAccepting()) {
      sender.tell(Journal.UNAVAILABLE);
      return false;
    }
    Commit commit = journal.begin();
    Message done = gift.apply(commit, player.get()).with("name", player.get().name());
    accounts.save(commit, player.get()).then(() -> sender.tell(done)).submit();
    return true;
  }
}
