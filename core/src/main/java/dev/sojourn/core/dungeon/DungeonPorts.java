package dev.sojourn.core.dungeon;

import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.stage.Vitals;
import java.util.function.Supplier;

/**
 * The host interfaces that dungeons need. The worlds include {@link Scenery#VOID_WORLD}.
 *
 * @param home where a player is sent who has no entrance to return to
 */
public record DungeonPorts(
    Scheduler scheduler,
    Events events,
    Players players,
    Worlds worlds,
    Scenery scenery,
    Props props,
    Menus menus,
    Vitals vitals,
    Luggage luggage,
    Mobs mobs,
    Screens screens,
    Encounters encounters,
    Supplier<Location> home) {}
