package dev.sojourn.server.play;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.common.command.OperatorProtection;
import dev.sojourn.common.command.ParsedArguments;
import dev.sojourn.common.player.CoinService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Sender;
import dev.sojourn.platform.game.GameplayEvent;
import dev.sojourn.platform.game.Inventories;
import dev.sojourn.server.config.PlaySettings;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import net.minestom.server.entity.GameMode;

/** The operator commands {@code /give}, {@code /coins} and {@code /gamemode}. */
public final class GiveCommands {
  private final RecordRepository recordRepository;
  private final PlayerDataService playerDataService;
  private final CoinService coins;
  private final Inventories inventories;
  private final EventBus events;
  private final CommandArgument<Player> receiver;

  public GiveCommands(
      RecordRepository recordRepository,
      PlayerDataService playerDataService,
      CoinService coins,
      Inventories inventories,
      Players players,
      EventBus events) {
    this.recordRepository = recordRepository;
    this.playerDataService = playerDataService;
    this.coins = coins;
    this.inventories = inventories;
    this.events = events;
    this.receiver = CommandArgument.player("player", players::online);
  }

  public List<CommandDefinition> all() {
    return List.of(give(), coins(), gameMode());
  }

  private CommandDefinition give() {
    List<String> materials =
        PlaySettings.materials().stream().map(NamespacedIds::withoutDefaultNamespace).toList();
    CommandArgument<String> material = CommandArgument.choice("item", sender -> materials);
    CommandArgument<Integer> count = CommandArgument.integer("count", 1, 36 * 64);
    return CommandDefinition.named("give", "server.give.help")
        .requires(Permission.operators("sojourn.give"))
        .takes(receiver, material)
        .mayTake(count)
        .runs((sender, given) -> {
          Item item = Item.of(given.get(material)).withCount(given.find(count).orElse(1));
          if (applyAndSave(sender, given, (commit, player) -> giveItem(commit, player, item))) {
            events.publish(new GameplayEvent.StaffAssisted(given.get(receiver)));
          }
        });
  }

  private Message giveItem(Commit commit, Player player, Item item) {
    int count = item.count() - inventories.give(player, item);
    commit.then(
        AuditLine.grant(player, "/give").with("item", item.material()).with("count", count)::write);
    return Message.of("server.give.done")
        .with("count", count)
        .with("item", NamespacedIds.withoutDefaultNamespace(item.material()));
  }

  private CommandDefinition coins() {
    CommandArgument<Integer> amount =
        CommandArgument.integer("amount", -Integer.MAX_VALUE, Integer.MAX_VALUE);
    return CommandDefinition.named("coins", "server.coins.help")
        .requires(Permission.operators("sojourn.coins"))
        .takes(receiver, amount)
        .runs((sender, given) ->
            applyAndSave(
                sender, given, (commit, player) -> adjust(commit, player, given.get(amount))));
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

  private CommandDefinition gameMode() {
    CommandArgument<GameMode> mode = CommandArgument.choice("mode", GameMode.class);
    return CommandDefinition.named("gamemode", "server.gamemode.help")
        .requires(Permission.operators("sojourn.gamemode"))
        .takes(mode)
        .mayTake(receiver)
        .runs((sender, given) ->
            applyAndSave(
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
  private boolean applyAndSave(
      Sender sender, ParsedArguments given, BiFunction<Commit, Player, Message> change) {
    Optional<Player> player =
        given
            .find(receiver)
            .or(() -> sender instanceof Player self ? Optional.of(self) : Optional.empty());
    player.ifPresent(target -> OperatorProtection.check(sender, target));
    if (player.isEmpty()) {
      sender.tell(Message.of("server.name-a-player"));
      return false;
    }
    if (!recordRepository.isAccepting()) {
      sender.tell(RecordRepository.UNAVAILABLE);
      return false;
    }
    Commit commit = recordRepository.begin();
    Message done = change.apply(commit, player.get()).with("name", player.get().name());
    playerDataService.save(commit, player.get()).then(() -> sender.tell(done)).submit();
    return true;
  }
}
