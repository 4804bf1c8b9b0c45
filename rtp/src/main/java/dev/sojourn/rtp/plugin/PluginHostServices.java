package dev.sojourn.rtp.plugin;

import dev.sojourn.common.economy.EconomyProvider;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.platform.BlockTags;
import dev.sojourn.rtp.RandomTeleport;
import java.time.InstantSource;

/**
 * What the plugin gets from the server that it runs on.
 *
 * @param messages the messages that the ports render with; the owner's overrides are loaded into
 *     them
 * @param economy pays for teleports unless an add-on brings its own
 */
public record PluginHostServices(
    RandomTeleport.Ports ports,
    MessageRenderer messages,
    BlockTags tags,
    EconomyProvider economy,
    InstantSource clock) {}
