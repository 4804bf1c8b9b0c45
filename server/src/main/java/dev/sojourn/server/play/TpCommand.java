package dev.sojourn.server.play;

import static dev.sojourn.common.command.CommandBuilders.requires;
import static dev.sojourn.common.command.CommandBuilders.rootCommand;

import dev.sojourn.common.command.CommandArguments;
import dev.sojourn.common.command.OperatorProtection;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Sender;
import dev.sojourn.platform.World;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.platform.Worlds;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.incendo.cloud.Command;

/** {@code /tp [player] (player | x y z [world])}, with the game's {@code ~} for "from here". */
public final class TpCommand {
  private static final Pattern COORDINATE = Pattern.compile("~|~?[+-]?(\\d+\\.?\\d*|\\.\\d+)");
  private static final double HIGHEST = 4096;

  private final DirectTeleportService teleports;
  private final Players players;
  private final Worlds worlds;
  private final EventBus events;

  public TpCommand(
      DirectTeleportService teleports, Players players, Worlds worlds, EventBus events) {
    this.teleports = teleports;
    this.players = players;
    this.worlds = worlds;
    this.events = events;
  }

  public Command.Builder<Sender> command() {
    var names =
        CommandArguments.suggesting(_ -> players.online().stream().map(Player::name).toList());
    return rootCommand("tp", "server.tp.help", "teleport")
        .permission(requires(Permission.operators("sojourn.tp")))
        .required(CommandArguments.text("destination").suggestionProvider(names))
        .handler(context -> run(context.sender(), context.get("destination")));
  }

  private void run(Sender sender, String typed) {
    List<String> words = List.of(typed.strip().split("\\s+", -1));
    Optional<Player> named = words.size() > 1 ? player(sender, words.getFirst()) : Optional.empty();
    List<String> rest = named.isPresent() ? words.subList(1, words.size()) : words;
    Optional<Player> traveller = named.or(() -> player(sender, "@s"));
    Optional<Location> destination =
        traveller.flatMap(player -> destination(sender, player.location(), rest));
    if (traveller.isEmpty() || destination.isEmpty()) {
      sender.tell(Message.of("server.tp.usage").with("worlds", worldIds()));
      return;
    }
    OperatorProtection.check(sender, traveller.get());
    events.publish(new GameplayEvent.StaffAssisted(traveller.get()));
    teleports.teleportByOperator(
        sender,
        traveller.get(),
        destination.get(),
        Message.of("server.tp.done")
            .with("name", traveller.get().name())
            .with("place", destination.get().block().toString()));
  }

  private Optional<Player> player(Sender sender, String word) {
    return word.equals("@s") && sender instanceof Player self
        ? Optional.of(self)
        : players.named(word);
  }

  private Optional<Location> destination(Sender sender, Location from, List<String> words) {
    if (words.size() == 1) {
      return player(sender, words.getFirst()).map(Player::location);
    }
    if (words.size() < 3
        || words.size() > 4
        || !words.subList(0, 3).stream().allMatch(COORDINATE.asMatchPredicate())) {
      return Optional.empty();
    }
    double x = coordinate(words.get(0), from.x(), 0.5);
    double y = coordinate(words.get(1), from.y(), 0);
    double z = coordinate(words.get(2), from.z(), 0.5);
    return (words.size() == 4
            ? NameMatcher.find(words.get(3), worldIds())
            : Optional.of(from.world()))
        .filter(world -> Math.abs(y) <= HIGHEST)
        .filter(world -> Math.max(Math.abs(x), Math.abs(z)) < WorldBorderArea.WIDEST.radius())
        .map(world -> new Location(world, x, y, z, from.yaw(), from.pitch()));
  }

  /** As in the game, a whole number means the middle of that block. */
  private static double coordinate(String word, double here, double middle) {
    if (word.startsWith("~")) {
      return word.length() == 1 ? here : here + Double.parseDouble(word.substring(1));
    }
    return Double.parseDouble(word) + (word.contains(".") ? 0 : middle);
  }

  private List<String> worldIds() {
    return worlds.all().stream().map(World::id).toList();
  }
}
