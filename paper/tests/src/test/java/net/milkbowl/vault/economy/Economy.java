package net.milkbowl.vault.economy;

import org.bukkit.OfflinePlayer;

/** The two methods that the plugin calls by name, under the name that it looks for. */
public interface Economy {
  Response withdrawPlayer(OfflinePlayer player, double amount);

  Response depositPlayer(OfflinePlayer player, double amount);

  record Response(boolean transactionSuccess) {}
}
