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
 * What a host supplies to the engine.
 *
 * @param platform the platform, with its worlds already open
 * @param bodies what is saved of a player besides their records
 * @param coins creates the economy for the given accounts
 * @param console given Sojourn's own console, returns the one that runs a reward's commands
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
