package dev.sojourn.paper;

import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.paper.compat.ServerAdapter;
import dev.sojourn.paper.log.PluginLog;
import dev.sojourn.paper.world.BukkitBlockTags;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.rtp.plugin.PluginHostServices;
import dev.sojourn.rtp.plugin.RtpPluginLifecycle;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Objects;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;

/** The plugin's main class, which Bukkit enables and disables. */
public final class SojournPlugin extends JavaPlugin {
  private ResourceHandle running = () -> {};

  @Override
  public void onEnable() {
    PluginLog.sendTo(getLogger());
    saveDefaultConfig();
    ServerAdapter adapter = ServerAdapter.of(this, getClassLoader());
    getLogger().info("This server is taken for " + adapter.name() + ".");
    MessageRenderer messages = MessageRenderer.bundled();
    BukkitPlatform platform = new BukkitPlatform(this, adapter, messages);
    PluginHostServices host =
        new PluginHostServices(
            platform.ports(),
            messages,
            new BukkitBlockTags(getServer()),
            new VaultEconomy(getServer()),
            InstantSource.system());
    Path folder = getDataFolder().toPath();
    RtpPluginLifecycle teleport =
        new RtpPluginLifecycle(host, folder, config -> SqlPluginDatabase.read(config, folder));
    running =
        () -> {
          platform.close(teleport::stop);
          teleport.disconnect();
          platform.finishWork();
        };
    Objects.requireNonNull(getCommand("rtp"))
        .setExecutor(new RtpCommandExecutor(teleport, platform::sender));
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
