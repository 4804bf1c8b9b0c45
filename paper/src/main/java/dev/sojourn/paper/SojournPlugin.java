package dev.sojourn.paper;

import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.rtp.plugin.Host;
import dev.sojourn.core.rtp.plugin.TeleportPlugin;
import dev.sojourn.core.text.Messages;
import dev.sojourn.paper.flavour.Flavour;
import dev.sojourn.paper.log.PluginLog;
import dev.sojourn.paper.world.BukkitTags;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Objects;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;

/** The plugin's main class, which Bukkit enables and disables. */
public final class SojournPlugin extends JavaPlugin {
  private Handle running = () -> {};

  @Override
  public void onEnable() {
    PluginLog.sendTo(getLogger());
    saveDefaultConfig();
    Flavour flavour = Flavour.of(this, getClassLoader());
    getLogger().info("This server is taken for " + flavour.name() + ".");
    Messages messages = Messages.bundled();
    BukkitPlatform platform = new BukkitPlatform(this, flavour, messages);
    Host host =
        new Host(
            platform.ports(),
            messages,
            new BukkitTags(getServer()),
            new VaultEconomy(getServer()),
            InstantSource.system());
    Path folder = getDataFolder().toPath();
    TeleportPlugin teleport =
        new TeleportPlugin(host, folder, config -> SqlDatabase.read(config, folder));
    running =
        () -> {
          platform.close(teleport::stop);
          teleport.disconnect();
          platform.finishWork();
        };
    Objects.requireNonNull(getCommand("rtp"))
        .setExecutor(new RtpExecutor(teleport, platform::sender));
    getServer()
        .getServicesManager()
        .register(TeleportExtensions.class, teleport.api(), this, ServicePriority.Normal);
  }

  @Override
  public void onDisable() {
    running.close();
    running = () -> {};
  }
}
