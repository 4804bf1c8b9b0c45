package dev.sojourn.dungeons;

import dev.sojourn.gameplay.encounter.EncounterFactory;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Worlds;
import dev.sojourn.platform.game.Displays;
import dev.sojourn.platform.game.Entities;
import dev.sojourn.platform.game.InventorySnapshots;
import dev.sojourn.platform.game.TemporaryBlocks;
import java.util.function.Supplier;

/**
 * The host interfaces that dungeons need. The worlds include {@link TemporaryBlocks#VOID_WORLD}.
 *
 * @param home where a player is sent who has no entrance to return to
 */
public record DungeonPorts(
    Scheduler scheduler,
    EventBus events,
    Players players,
    Worlds worlds,
    TemporaryBlocks temporaryBlocks,
    Displays displays,
    InventorySnapshots inventorySnapshots,
    Entities entities,
    EncounterFactory encounters,
    Supplier<Location> home) {}
