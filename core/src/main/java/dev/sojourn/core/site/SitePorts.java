package dev.sojourn.core.site;

import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.Vitals;
import java.util.Collection;
import java.util.UUID;
import java.util.function.Function;

/**
 * What sites need from the platform.
 *
 * @param partyOf a player's whole party, or the player alone
 */
public record SitePorts(
    Scheduler scheduler,
    Events events,
    Players players,
    Worlds worlds,
    Scenery scenery,
    Props props,
    Inventories inventories,
    Vitals vitals,
    Encounters encounters,
    Function<UUID, ? extends Collection<UUID>> partyOf) {}
