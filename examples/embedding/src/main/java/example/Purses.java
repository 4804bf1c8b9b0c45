package example;

import dev.sojourn.embed.Wallets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.command.builder.Command;
import net.minestom.server.entity.Player;

/** This server's own money. Everyone starts with 50 gold, and nothing is saved. */
final class Purses implements Wallets {
  private final Map<String, Long> gold = new ConcurrentHashMap<>();

  @Override
  public long balance(Player player) {
    return gold.getOrDefault(player.getUsername(), 50L);
  }

  @Override
  public boolean withdraw(Player player, long amount) {
    gold.put(player.getUsername(), balance(player) - amount);
    return true;
  }

  @Override
  public void deposit(Player player, long amount) {
    gold.put(player.getUsername(), balance(player) + amount);
  }

  Command command() {
    Command command = new Command("gold");
    command.setDefaultExecutor((sender, _) -> {
      if (sender instanceof Player player) {
        player.sendMessage("You have " + balance(player) + " gold.");
      }
    });
    return command;
  }
}
