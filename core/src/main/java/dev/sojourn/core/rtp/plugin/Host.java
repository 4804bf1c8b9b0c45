package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.ground.BlockTags;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.rtp.trip.BorrowedEconomy;
import dev.sojourn.core.text.Messages;
import java.time.InstantSource;

/**
 * What the plugin has of its server.
 *
 * @param messages those that the ports render with, which the owner's overrides go into
 * @param economy pays for teleports unless an add-on brings its own
 */
public record Host(
    RandomTeleport.Ports ports,
    Messages messages,
    BlockTags tags,
    BorrowedEconomy economy,
    InstantSource clock) {}
