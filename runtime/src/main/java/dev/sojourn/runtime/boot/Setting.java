package dev.sojourn.runtime.boot;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.runtime.config.ServerFolder;
import dev.sojourn.runtime.wiring.Pads;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a server decides for the systems that run on it.
 *
 * @param platform with its worlds open
 * @param bodies what is saved of a player besides their records
 * @param coins the money of the accounts that it is given
 * @param spawn where a player goes who has nowhere else
 * @param reread reads the owner's files again, off the tick
 */
public record Setting(
    MinestomPlatform platform,
    ServerFolder folder,
    Messages messages,
    Journal journal,
    Bodies bodies,
    Function<Accounts, Coins> coins,
    Location spawn,
    Pads pads,
    Supplier<Revision> reread) {}
