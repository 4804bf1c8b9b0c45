package dev.sojourn.runtime.boot;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.reward.Console;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.runtime.config.ServerFolder;
import dev.sojourn.runtime.wiring.Pad;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What a server decides for the systems that run on it.
 *
 * @param platform with its worlds open
 * @param bodies what is saved of a player besides their records
 * @param coins the money of the accounts that it is given
 * @param console what runs a reward's commands, given the console of Sojourn's own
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
    UnaryOperator<Console> console,
    Location spawn,
    List<Pad> pads,
    Supplier<Revision> reread) {}
