package dev.sojourn.server.play;

import static dev.sojourn.common.command.CommandBuilders.requires;
import static dev.sojourn.common.command.CommandBuilders.rootCommand;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.common.command.CommandArguments;
import dev.sojourn.common.command.OperatorProtection;
import dev.sojourn.common.economy.CoinService;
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
import org.incendo.cloud.Command;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.context.CommandContext;

/** The operator commands {@code /give}, {@code /coins} and {@code /gamemode}. */
public final class GiveCommands {
  private final RecordRepository records;
  private final PlayerDataService playerData;
  private final CoinService coins;
  private final Inventories inventories;
  private final EventBus events;
  private final CommandComponent.Builder<Sender, Player> receiver;

  public GiveCommands(
      RecordRepository records,
      PlayerDataService playerData,
      CoinService coins,
      Inventories inventories,
      Players players,
      EventBus events) {
    this.records = records;
    this.playerData = playerData;
    this.coins = coins;
    this.inventories = inventories;
    this.events = events;
    this.receiver = CommandArguments.player("player", players::online);
  }

  public List<Command.Builder<Sender>> all() {
    return List.of(give(), coins(), gameMode());
  }

  private Command.Builder<Sender> give() {
    List<String> materials =
        PlaySettings.materials().stream().map(NamespacedIds::withoutDefaultNamespace).toList();
    return rootCommand("give", "server.give.help")
        .permission(requires(Permission.operators("sojourn.give")))
        .required(receiver)
        .required(CommandArguments.choice("item", _ -> materials))
        .optional(CommandArguments.integer("count", 1, 36 * 64))
        .handler(context -> {
          Item item =
              Item.of(context.<String>get("item")).withCount(context.getOrDefault("count", 1));
          if (applyAndSave(context, (commit, player) -> giveItem(commit, player, item))) {
            events.publish(new GameplayEvent.StaffAssisted(context.get("player")));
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

  private Command.Builder<Sender> coins() {
    return rootCommand("coins", "server.coins.help")
        .permission(requires(Permission.operators("sojourn.coins")))
        .required(receiver)
        .required(CommandArguments.integer("amount", -Integer.MAX_VALUE, Integer.MAX_VALUE))
        .handler(context ->
            applyAndSave(
                context, (commit, player) -> adjust(commit, player, context.get("amount"))));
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

  private Command.Builder<Sender> gameMode() {
    return rootCommand("gamemode", "server.gamemode.help")
        .permission(requires(Permission.operators("sojourn.gamemode")))
        .required(CommandArguments.choice("mode", GameMode.class))
        .optional(receiver)
        .handler(
            context -> applyAndSave(context, (_, player) -> setMode(player, context.get("mode"))));
  }

  private static Message setMode(Player player, GameMode mode) {
    MinestomPlayer.of(player).entity().setGameMode(mode);
    return Message.of("server.gamemode.done").with("mode", mode.name().toLowerCase(Locale.ROOT));
  }

  /**
   * Changes the named player, or else the sender, and reports once that is saved.
   *
   * @return false if it was refused
   */
  private boolean applyAndSave(
      CommandContext<Sender> context, BiFunction<Commit, Player, Message> change) {
    Sender sender = context.sender();
    Optional<Player> player =
        context
            .<Player>optional("player")
            .or(() -> sender instanceof Player self ? Optional.of(self) : Optional.empty());
    player.ifPresent(target -> OperatorProtection.check(sender, target));
    if (player.isEmpty()) {
      sender.tell(Message.of("server.name-a-player"));
      return false;
    }
    if (!records.isAccepting()) {
      sender.tell(RecordRepository.UNAVAILABLE);
      return false;
    }
    Commit commit = records.begin();
    Message done = change.apply(commit, player.get()).with("name", player.get().name());
    playerData.save(commit, player.get()).then(() -> sender.tell(done)).submit();
    return true;
  }
}
