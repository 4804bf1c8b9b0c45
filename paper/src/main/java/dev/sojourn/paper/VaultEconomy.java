package dev.sojourn.paper;

import dev.sojourn.common.economy.EconomyProvider;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.bukkit.plugin.RegisteredServiceProvider;
import org.bukkit.plugin.ServicesManager;

/**
 * Whichever economy is currently registered with Vault. It is called by reflection, so that the
 * build needs no extra repository for two methods. Calls are made one at a time, since few
 * economies are thread-safe.
 */
final class VaultEconomy implements EconomyProvider {
  private static final String SERVICE = "net.milkbowl.vault.economy.Economy";

  private final Server server;

  VaultEconomy(Server server) {
    this.server = server;
  }

  @Override
  public boolean isPresent() {
    return provider().isPresent();
  }

  @Override
  public boolean withdraw(UUID player, long amount) {
    return transact("withdrawPlayer", player, amount);
  }

  @Override
  public void deposit(UUID player, long amount) {
    if (!transact("depositPlayer", player, amount)) {
      throw new IllegalStateException("The economy refused the deposit");
    }
  }

  private synchronized boolean transact(String method, UUID player, long amount) {
    RegisteredServiceProvider<?> economy =
        provider().orElseThrow(() -> new IllegalStateException("Vault has no economy any more"));
    try {
      Object response =
          economy
              .getService()
              .getMethod(method, OfflinePlayer.class, double.class)
              .invoke(economy.getProvider(), server.getOfflinePlayer(player), (double) amount);
      return (Boolean) response.getClass().getMethod("transactionSuccess").invoke(response);
    } catch (InvocationTargetException thrown) {
      throw new IllegalStateException(economy.getPlugin().getName() + " failed", thrown.getCause());
    } catch (ReflectiveOperationException unknown) {
      throw new IllegalStateException("This Vault is not one that Sojourn knows", unknown);
    }
  }

  private Optional<RegisteredServiceProvider<?>> provider() {
    ServicesManager services = server.getServicesManager();
    return services.getKnownServices().stream()
        .filter(service -> service.getName().equals(SERVICE))
        .findAny()
        .map(services::getRegistration);
  }
}
