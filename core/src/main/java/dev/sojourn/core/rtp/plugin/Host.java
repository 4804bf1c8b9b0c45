package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.ground.BlockTags;
import dev.sojourn.core.rtp.RandomTeleport;
import dev.sojourn.core.rtp.trip.BorrowedEconomy;
import dev.sojourn.core.text.Messages;
import java.time.InstantSource;

/**
 * What the plugin gets from the server that it runs on.
 *
 * @param messages the messages that the ports render with; the owner's overrides are loaded into
 *     them
 * @param economy pays for teleports unless an add-on brings its own
 */
public record Host(
    RandomTeleport.Ports ports,
    Messages messages,
    BlockTags tags,
    BorrowedEconomy economy,
    InstantSource clock) {}
